; If %step is even, this may never return. So the loop stays, though nothing reads its values.
; HAZARD: wrapping-counter
; CHECK-LABEL: @search(
; CHECK: add i8
define void @search(i8 %step) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 1, %entry ], [ %next, %loop ]
  %next = add i8 %i, %step
  %found = icmp eq i8 %next, 0
  br i1 %found, label %done, label %loop

done:
  ret void
}

; The edge that closes this loop is a plain jump. It keeps both tests alive.
; HAZARD: several-exits
; CHECK-LABEL: @two_tests(
; CHECK-DAG: br i1 %a
; CHECK-DAG: br i1 %b
define void @two_tests(i1 %a, i1 %b) {
entry:
  br label %header

header:
  br i1 %a, label %body, label %done

body:
  br i1 %b, label %latch, label %done

latch:
  br label %header

done:
  ret void
}

; A switch can close a cycle too, here by its last case.
; CHECK-LABEL: @by_a_case(
; CHECK: switch
define void @by_a_case(i2 %key) {
entry:
  br label %loop

loop:
  switch i2 %key, label %done [
    i2 0, label %other
    i2 1, label %loop
  ]

other:
  br label %done

done:
  ret void
}

; `nounwind` and `memory(none)` are no promise to end.
; CHECK-LABEL: @other_promises(
; CHECK: br i1 %again
define void @other_promises(i1 %again) nounwind memory(none) {
entry:
  br label %loop

loop:
  br i1 %again, label %loop, label %done

done:
  ret void
}
