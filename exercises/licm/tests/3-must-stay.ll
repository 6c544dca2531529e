; With no trip to make, `%p` may be null.
; CHECK-LABEL: @no_trip(
define i8 @no_trip(ptr %p, i8 %n) {
entry:
  br label %header

header:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %go = icmp slt i8 %i, %n
  br i1 %go, label %body, label %done

body:
  %step = load i8, ptr %p
  %next = add i8 %i, %step
  br label %header

done:
  ret i8 %i
}

; Each volatile load can be seen, so there must be two.
; CHECK-LABEL: @poll(
define i8 @poll(ptr %port) {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %status = load volatile i8, ptr %port
  br i1 %again, label %loop, label %done

done:
  ret i8 %status
}
