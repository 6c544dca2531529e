; A product of two unknowns is one term.
; CHECK-LABEL: @product(
define i8 @product(i8 %x, i8 %y) {
  %a = mul i8 %x, %y
  %r = add i8 %a, %x
  ret i8 %r
}

; `2 << x` is not a multiple of `x`.
; CHECK-LABEL: @power(
define i8 @power(i8 %x) {
  %a = shl i8 2, %x
  %r = add i8 %a, %x
  ret i8 %r
}

; A shift right drops bits, and so does not spread over a sum.
; CHECK-LABEL: @shift_right(
define i8 @shift_right(i8 %x) {
  %a = add i8 %x, 1
  %b = lshr i8 %a, 1
  %r = add i8 %b, %x
  ret i8 %r
}

; A shift this far is poison. The compiler must survive it.
; HAZARD: poison
; CHECK-LABEL: @too_far(
define i8 @too_far(i8 %x, i1 %c) {
  %a = shl i8 %x, 200
  %b = add i8 %a, 1
  %r = select i1 %c, i8 %b, i8 %x
  ret i8 %r
}

; So is a shift by just the width, or by a distance that is negative or has more than 32 bits.
; HAZARD: poison, width
; CHECK-LABEL: @too_far_wide(
define i128 @too_far_wide(i128 %x, i1 %c) {
  %a = shl i128 %x, 128
  %b = shl i128 %a, -1
  %d = shl i128 %b, 4294967296
  %r = select i1 %c, i128 %d, i128 %x
  ret i128 %r
}

; A division drops bits too, and each lane here has a factor of its own.
; HAZARD: vector
; CHECK-LABEL: @lanes(
define <2 x i8> @lanes(<2 x i8> %x) {
  %a = mul <2 x i8> %x, <i8 3, i8 5>
  %b = udiv <2 x i8> %x, <i8 3, i8 3>
  %c = add <2 x i8> %a, %x
  %r = add <2 x i8> %c, %b
  ret <2 x i8> %r
}
