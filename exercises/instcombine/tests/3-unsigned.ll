; An unsigned quotient is a shift that brings in zeros.
; CHECK-LABEL: @quotient(
; CHECK-NOT: udiv
define i8 @quotient(i8 %x) {
  %r = udiv i8 %x, 4
  ret i8 %r
}

; The remainder is the bits that the shift would drop.
; CHECK-LABEL: @remainder(
; CHECK-NOT: urem
define i32 @remainder(i32 %x) {
  %r = urem i32 %x, 16
  ret i32 %r
}

; Read as unsigned, -128 is 128, which is a power of two.
; CHECK-LABEL: @top_bit(
; CHECK-NOT: urem
define i8 @top_bit(i8 %x) {
  %r = urem i8 %x, -128
  ret i8 %r
}

; No remainder means that no set bit is dropped.
; CHECK-LABEL: @keeps_exact(
; CHECK: lshr exact i8 %x, 3
define i8 @keeps_exact(i8 %x) {
  %r = udiv exact i8 %x, 8
  ret i8 %r
}

; Here the power of two is what is divided.
; CHECK-LABEL: @on_the_left(
define i8 @on_the_left(i8 %x) {
  %r = udiv i8 64, %x
  ret i8 %r
}

; Rust cannot take 1 from this divisor as an `i128`.
; HAZARD: width
; CHECK-LABEL: @widest(
; CHECK-NOT: urem
define i128 @widest(i128 %x) {
  %r = urem i128 %x, -170141183460469231731687303715884105728
  ret i128 %r
}
