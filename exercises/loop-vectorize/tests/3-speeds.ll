target triple = "x86_64-unknown-linux-gnu"

; The store moves four times as fast as the load, and can catch up with it from behind.
; CHECK-LABEL: @widen(
; CHECK: store <{{[0-9]+}} x i32>
define void @widen(ptr %base, i7 %gap) {
entry:
  %a = getelementptr i8, ptr %base, i64 64
  %out = getelementptr i8, ptr %a, i7 %gap
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i8, ptr %a, i64 %i
  %x = load i8, ptr %x.at
  %y = zext i8 %x to i32
  %z = add i32 %y, 1
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %z, ptr %out.to, align 1
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, 19
  br i1 %go, label %loop, label %done

done:
  ret void
}
