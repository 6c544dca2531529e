declare i1 @found(i8)

; By one exit the counter is known to be 10. By the other it could be anything.
; CHECK-LABEL: @search(
define i8 @search() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %hit = call i1 @found(i8 %i)
  br i1 %hit, label %done, label %latch

latch:
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 10
  br i1 %more, label %loop, label %done

done:
  %where = phi i8 [ %i, %loop ], [ %next, %latch ]
  ret i8 %where
}
