; Bits that are shifted past the width are lost.
; CHECK-LABEL: @left(
; CHECK-NEXT: ret i8 2
define i8 @left() {
  %r = shl i8 -127, 1
  ret i8 %r
}

; `lshr` brings in zeros, at bit 7 and not at bit 127.
; CHECK-LABEL: @logical(
; CHECK-NEXT: ret i8 60
define i8 @logical() {
  %r = lshr i8 -16, 2
  ret i8 %r
}

; `ashr` brings in copies of the sign bit.
; CHECK-LABEL: @arithmetic(
; CHECK-NEXT: ret i8 -4
define i8 @arithmetic() {
  %r = ashr i8 -16, 2
  ret i8 %r
}

; The longest distance that is allowed is the width less one.
; CHECK-LABEL: @farthest(
; CHECK-NEXT: ret i128 -170141183460469231731687303715884105728
define i128 @farthest() {
  %r = shl i128 1, 127
  ret i128 %r
}

; At 128 bits, only `ashr` brings in the sign.
; HAZARD: width, signedness
; CHECK-LABEL: @widest_logical(
; CHECK: ret i128 1
define i128 @widest_logical() {
  %r = lshr i128 -1, 127
  ret i128 %r
}

; The sign of a narrow number is its own top bit, wherever that is.
; HAZARD: width
; CHECK-LABEL: @odd_arithmetic(
; CHECK: ret i65 -2
define i65 @odd_arithmetic() {
  %r = ashr i65 -18446744073709551616, 63
  ret i65 %r
}

; A distance of 0 is allowed at any width.
; HAZARD: width
; CHECK-LABEL: @one_bit(
; CHECK: ret i1 true
define i1 @one_bit() {
  %r = shl i1 true, false
  ret i1 %r
}
