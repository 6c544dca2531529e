; `3x + 4x` is `7x`.
; CHECK-LABEL: @seven(
; CHECK: [[R:%.+]] = mul i32 %x, 7
; CHECK-NEXT: ret i32 [[R]]
define i32 @seven(i32 %x) {
  %a = mul i32 %x, 3
  %b = mul i32 4, %x
  %r = add i32 %a, %b
  ret i32 %r
}

; A shift by 3 is a product with 8.
; CHECK-LABEL: @shift(
; CHECK: [[R:%.+]] = mul i8 %x, 11
; CHECK-NEXT: ret i8 [[R]]
define i8 @shift(i8 %x) {
  %a = shl i8 %x, 3
  %b = mul i8 %x, 3
  %r = add i8 %a, %b
  ret i8 %r
}

; These weights have more than 64 bits, and their sum overflows an `i128`.
; HAZARD: width
; CHECK-LABEL: @wide_weights(
define i128 @wide_weights(i128 %x) {
  %a = shl i128 %x, 126
  %b = mul i128 %x, 85070591730234615865843651857942052865
  %r = add i128 %a, %b
  ret i128 %r
}

; A weight may be negative, or the most negative number, which is its own negation.
; HAZARD: signedness, width
; CHECK-LABEL: @negative_weights(
define i128 @negative_weights(i128 %x, i128 %y, i128 %z) {
  %a = mul i128 %x, -3
  %b = shl i128 %y, 127
  %c = add i128 %a, %b
  %r = add i128 %c, %z
  ret i128 %r
}
