target triple = "x86_64-unknown-linux-gnu"

; out[i] = a[i - 1] + a[i + 1]. Each load needs a check of its own.
; CHECK-LABEL: @smooth(
; CHECK: fadd <{{[0-9]+}} x float>
define void @smooth(ptr %out, ptr %a, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 1, %entry ], [ %next, %loop ]
  %before = add nsw i64 %i, -1
  %after = add nsw i64 %i, 1
  %x.at = getelementptr float, ptr %a, i64 %before
  %x = load float, ptr %x.at
  %y.at = getelementptr float, ptr %a, i64 %after
  %y = load float, ptr %y.at
  %sum = fadd float %x, %y
  %out.to = getelementptr float, ptr %out, i64 %i
  store float %sum, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}
