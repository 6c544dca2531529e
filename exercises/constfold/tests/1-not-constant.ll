; One operand is not known, so there is nothing to fold.
define i32 @unknown(i32 %x) {
  %r = add i32 %x, 2
  ret i32 %r
}

; A vector reaches your code one lane at a time.
; HAZARD: vector
; CHECK-LABEL: @lanes(
; CHECK-NEXT: ret <2 x i16> <i16 3, i16 -32768>
define <2 x i16> @lanes() {
  %r = add <2 x i16> <i16 1, i16 32767>, <i16 2, i16 1>
  ret <2 x i16> %r
}

; `undef` may be any number, but `undef & 1` may not: it is neither `undef` nor poison.
; HAZARD: undef
; CHECK-LABEL: @vague(
define i8 @vague() {
  %r = and i8 undef, 1
  ret i8 %r
}
