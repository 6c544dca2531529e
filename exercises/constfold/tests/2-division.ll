; As an unsigned byte, -7 is 249.
; HAZARD: signedness
; CHECK-LABEL: @unsigned_quotient(
; CHECK-NEXT: ret i8 124
define i8 @unsigned_quotient() {
  %r = udiv i8 -7, 2
  ret i8 %r
}

; A signed quotient is rounded toward zero: -3, not -4.
; CHECK-LABEL: @signed_quotient(
; CHECK-NEXT: ret i8 -3
define i8 @signed_quotient() {
  %r = sdiv i8 -7, 2
  ret i8 %r
}

; 249 leaves 9.
; CHECK-LABEL: @unsigned_remainder(
; CHECK-NEXT: ret i8 9
define i8 @unsigned_remainder() {
  %r = urem i8 -7, 10
  ret i8 %r
}

; A signed remainder has the sign of the dividend.
; CHECK-LABEL: @signed_remainder(
; CHECK-NEXT: ret i8 -1
define i8 @signed_remainder() {
  %r = srem i8 -7, 3
  ret i8 %r
}

; Dividing by -1 is fine for every number but the most negative.
; CHECK-LABEL: @by_minus_one(
; CHECK-NEXT: ret i8 127
define i8 @by_minus_one() {
  %r = sdiv i8 -127, -1
  ret i8 %r
}

; And the most negative number can be divided by anything else.
; CHECK-LABEL: @most_negative(
; CHECK-NEXT: ret i8 -64
define i8 @most_negative() {
  %r = sdiv i8 -128, 2
  ret i8 %r
}

; Unsigned, these bits are 128 and 255, and nothing is special about them.
; CHECK-LABEL: @unsigned_cannot_overflow(
; CHECK-NEXT: ret i8 -128
define i8 @unsigned_cannot_overflow() {
  %r = urem i8 -128, -1
  ret i8 %r
}

; At 128 bits, an unsigned number does not fit in Rust's `i128`.
; HAZARD: width, signedness
; CHECK-LABEL: @widest_unsigned(
; CHECK: ret i128 2
define i128 @widest_unsigned() {
  %r = udiv i128 -1, 170141183460469231731687303715884105727
  ret i128 %r
}

; Nor does this divisor.
; HAZARD: width, signedness
; CHECK-LABEL: @widest_remainder(
; CHECK: ret i128 1
define i128 @widest_remainder() {
  %r = urem i128 -1, -2
  ret i128 %r
}

; The sign of the divisor makes no difference to a remainder.
; CHECK-LABEL: @negative_divisor(
; CHECK: ret i8 1
define i8 @negative_divisor() {
  %r = srem i8 7, -3
  ret i8 %r
}

; Unsigned, this is 128 / 255, which does not overflow.
; CHECK-LABEL: @unsigned_quotient_fits(
; CHECK: ret i8 0
define i8 @unsigned_quotient_fits() {
  %r = udiv i8 -128, -1
  ret i8 %r
}

; The most negative number of 64 bits is nothing special in a wider type.
; HAZARD: width
; CHECK-LABEL: @wider(
; CHECK: ret i65 9223372036854775808
define i65 @wider() {
  %r = sdiv i65 -9223372036854775808, -1
  ret i65 %r
}
