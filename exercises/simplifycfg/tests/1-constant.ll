; The condition is false.
; CHECK-LABEL: @never(
; CHECK-NOT: {{br i1|ret i8 1}}
define i8 @never() {
entry:
  br i1 false, label %yes, label %no

yes:
  ret i8 1

no:
  ret i8 2
}

; The key matches the second case.
; CHECK-LABEL: @matches(
; CHECK-NOT: switch
define i8 @matches() {
entry:
  switch i8 2, label %other [
    i8 1, label %other
    i8 2, label %two
  ]

two:
  ret i8 20

other:
  ret i8 0
}

; The condition is true.
; CHECK-LABEL: @always(
; CHECK-NOT: {{br i1|ret i8 2}}
define i8 @always() {
entry:
  br i1 true, label %yes, label %no

yes:
  ret i8 1

no:
  ret i8 2
}

; No case matches, though the low 64 bits of one do. The phi loses its entry for %entry.
; HAZARD: width
; CHECK-LABEL: @no_match(
; CHECK-NOT: switch
define i8 @no_match() {
entry:
  switch i128 18446744073709551617, label %other [
    i128 1, label %join
  ]

other:
  br label %join

join:
  %n = phi i8 [ 1, %entry ], [ 2, %other ]
  ret i8 %n
}

; The loop is cut off, but is still its own predecessor. %island never ran, and uses its own value.
; HAZARD: unreachable
; CHECK-LABEL: @cut_off(
define i8 @cut_off(i1 %again) {
entry:
  br i1 false, label %loop, label %done

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  br label %latch

latch:
  %next = add i8 %i, 1
  br i1 %again, label %loop, label %done

island:
  %self = phi i8 [ %self, %island ]
  br label %island

done:
  %n = phi i8 [ 7, %entry ], [ %next, %latch ]
  ret i8 %n
}
