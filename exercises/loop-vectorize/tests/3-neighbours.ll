target triple = "x86_64-unknown-linux-gnu"

@memory = global [512 x i8] zeroinitializer, align 16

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

; Either source may be too close to the target while the other is far from it.
; CHECK-LABEL: @either_source(
; CHECK: store <{{[0-9]+}} x i32>
define void @either_source(i3 %p, i3 %q) {
entry:
  %out = getelementptr i8, ptr @memory, i64 128
  %a = getelementptr i64, ptr %out, i3 %p
  %b = getelementptr i64, ptr %out, i3 %q
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %z.at = getelementptr i32, ptr %b, i64 %i
  %z = load i32, ptr %z.at
  %sum = add i32 %x, %z
  %y = add i32 %sum, 1
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 16
  br i1 %go, label %loop, label %done

done:
  ret void
}
