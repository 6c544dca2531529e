declare i1 @found(i8)

; By one exit the counter is known to be 10. By the other it could be anything.
; HAZARD: several-exits
; CHECK-LABEL: @search(
; CHECK: [ 10, %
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

; Each exit has a count of its own.
; CHECK-LABEL: @either(
define i8 @either(i4 %a, i4 %b) {
entry:
  br label %loop

loop:
  %i = phi i4 [ 0, %entry ], [ %next, %latch ]
  %sum = phi i8 [ 0, %entry ], [ %total, %latch ]
  %total = add i8 %sum, 3
  %hit = icmp eq i4 %i, %a
  br i1 %hit, label %done, label %latch

latch:
  %next = add i4 %i, 1
  %more = icmp ne i4 %i, %b
  br i1 %more, label %loop, label %done

done:
  %last = phi i8 [ %sum, %loop ], [ %total, %latch ]
  ret i8 %last
}
