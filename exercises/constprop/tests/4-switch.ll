; The value matches the second case.
; CHECK-LABEL: @matches(
; CHECK-NOT: switch
define i32 @matches() {
entry:
  %key = add i32 1, 1
  switch i32 %key, label %other [
    i32 1, label %one
    i32 2, label %two
  ]

one:
  ret i32 10

two:
  ret i32 20

other:
  ret i32 0
}

; It matches no case, so control goes to the default.
; CHECK-LABEL: @misses(
; CHECK-NOT: switch
define i32 @misses() {
entry:
  %key = add i32 4, 4
  switch i32 %key, label %other [
    i32 1, label %one
  ]

one:
  ret i32 10

other:
  ret i32 0
}

; The cases are in no order, and the first differs from the value only above bit 63.
; HAZARD: width, signedness
; CHECK-LABEL: @wide(
; CHECK-NOT: switch
define i32 @wide() {
entry:
  switch i128 -1, label %other [
    i128 18446744073709551615, label %one
    i128 5, label %other
    i128 -1, label %two
    i128 7, label %other
  ]
one:
  ret i32 10
two:
  ret i32 20
other:
  ret i32 0
}
