; `3x + 3y + 3` is one instruction longer. The constant counts too.
; CHECK-LABEL: @with_constant(
; CHECK: mul
; CHECK-NOT: mul
define i8 @with_constant(i8 %x, i8 %y) {
  %a = add i8 %x, %y
  %b = mul i8 %a, 3
  %r = add i8 %b, 3
  ret i8 %r
}

; So does the minus sign of `-(3x + 3y)`.
; CHECK-LABEL: @with_sign(
; CHECK: mul
; CHECK-NOT: mul
define i8 @with_sign(i8 %x, i8 %y) {
  %a = add i8 %x, %y
  %b = mul i8 %a, 3
  %r = sub i8 0, %b
  ret i8 %r
}

; In one bit, 1 is -1. So this is `-x - y`, which would be longer.
; HAZARD: width
; CHECK-LABEL: @one_bit(
; CHECK-NOT: sub
define i1 @one_bit(i1 %x, i1 %y) {
  %r = add i1 %x, %y
  ret i1 %r
}
