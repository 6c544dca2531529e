; Times 8 is a shift by 3.
; CHECK-LABEL: @times_eight(
; CHECK: shl i32 %x, 3
define i32 @times_eight(i32 %x) {
  %r = mul i32 %x, 8
  ret i32 %r
}

; The constant may be large, and may start on the left.
; CHECK-LABEL: @large(
; CHECK: shl i64 %x, 40
define i64 @large(i64 %x) {
  %r = mul i64 1099511627776, %x
  ret i64 %r
}

; The shift wraps just when the product did, so the flags stay.
; CHECK-LABEL: @keeps_flags(
; CHECK: shl nuw nsw i8 %x, 2
define i8 @keeps_flags(i8 %x) {
  %r = mul nuw nsw i8 %x, 4
  ret i8 %r
}

; 1 * -128 does not wrap, but `shl nsw i8 1, 7` does.
; CHECK-LABEL: @sign_bit(
; CHECK-NOT: mul
define i8 @sign_bit(i8 %x) {
  %r = mul nsw i8 %x, -128
  ret i8 %r
}

; 12 is even, but is no power of two.
; CHECK-LABEL: @times_twelve(
define i8 @times_twelve(i8 %x) {
  %r = mul i8 %x, 12
  ret i8 %r
}

; The exponent may be 64 or more, and the sign bit is the exception at every width.
; HAZARD: width, flags
; CHECK-LABEL: @widest(
; CHECK-NOT: mul
define void @widest(i128 %x, ptr noalias %p, ptr noalias %q) {
  %a = mul i128 %x, 18446744073709551616
  store i128 %a, ptr %p
  %b = mul nsw i128 %x, -170141183460469231731687303715884105728
  store i128 %b, ptr %q
  ret void
}

; A vector is shifted by a vector.
; HAZARD: vector
; CHECK-LABEL: @lanes(
; CHECK: shl <2 x i8>
define <2 x i8> @lanes(<2 x i8> %x) {
  %r = mul <2 x i8> %x, <i8 4, i8 4>
  ret <2 x i8> %r
}

; -4 is no power of two, though its size is.
; HAZARD: signedness
; CHECK-LABEL: @negative(
define i8 @negative(i8 %x) {
  %r = mul i8 %x, -4
  ret i8 %r
}

; One flag does not bring the other with it.
; HAZARD: flags
; CHECK-LABEL: @one_flag(
define void @one_flag(i8 %x, ptr noalias %p, ptr noalias %q) {
  %a = mul nsw i8 %x, 4
  store i8 %a, ptr %p
  %b = mul nuw i8 %x, 2
  store i8 %b, ptr %q
  ret void
}
