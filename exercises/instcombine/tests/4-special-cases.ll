; With `exact` there is nothing to round, so one shift is enough.
; CHECK-LABEL: @exact(
; CHECK-NEXT: ashr {{(exact )?}}i8 %x, 2
; CHECK-NEXT: ret
define i8 @exact(i8 %x) {
  %r = sdiv exact i8 %x, 4
  ret i8 %r
}

; -128 has one bit set, but as a signed number it is no power of two.
; CHECK-LABEL: @most_negative(
define i8 @most_negative(i8 %x) {
  %r = sdiv i8 %x, -128
  ret i8 %r
}

; Nor is -4.
; CHECK-LABEL: @negative(
define i8 @negative(i8 %x) {
  %r = sdiv i8 %x, -4
  ret i8 %r
}

; With `exact` too, a shift by 7 would give -1 where the quotient is 1.
; HAZARD: signedness
; CHECK-LABEL: @exact_most_negative(
define i8 @exact_most_negative(i8 %x) {
  %r = sdiv exact i8 %x, -128
  ret i8 %r
}

; 12 is no power of two, with `exact` or without.
; CHECK-LABEL: @twelve(
define i8 @twelve(i8 %x) {
  %a = sdiv exact i8 %x, 12
  %r = srem i8 %a, 6
  ret i8 %r
}
