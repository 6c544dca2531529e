; A true condition picks the first value.
; CHECK-LABEL: @first(
; CHECK-NEXT: ret i32 1
define i32 @first() {
  %r = select i1 true, i32 1, i32 2
  ret i32 %r
}

; The value that is not picked need not be known.
; CHECK-LABEL: @second(
; CHECK-NEXT: ret i32 2
define i32 @second(i32 %x) {
  %r = select i1 false, i32 %x, i32 2
  ret i32 %r
}

; The value that is picked is not a constant, so there is no constant to give.
; CHECK-LABEL: @unknown(
define i32 @unknown(i32 %x) {
  %r = select i1 true, i32 %x, i32 2
  ret i32 %r
}

; Poison in the value that is not picked does no harm, and the value may be of any type.
; HAZARD: poison
; CHECK-LABEL: @poison_not_picked(
; CHECK: ret double 2.5
define double @poison_not_picked() {
  %r = select i1 true, double 2.5, double poison
  ret double %r
}

; Here too the value that is picked is not known.
; CHECK-LABEL: @unknown_second(
define i32 @unknown_second(i32 %x) {
  %r = select i1 false, i32 1, i32 %x
  ret i32 %r
}
