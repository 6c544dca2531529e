; BEYOND-LLVM: asked to unroll by a factor, it does so whether or not that pays.

; The `if` stays in each copy, so little would be saved.
; CHECK-LABEL: @clip(
; CHECK: store
; CHECK-NOT: store
define void @clip(ptr %a, i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %at = getelementptr i8, ptr %a, i8 %i
  %item = load i8, ptr %at
  %low = icmp slt i8 %item, 0
  br i1 %low, label %clear, label %latch

clear:
  store i8 0, ptr %at
  br label %latch

latch:
  %next = add nsw i8 %i, 1
  %go = icmp slt i8 %next, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}
