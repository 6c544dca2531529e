; BEYOND-LLVM: its `reassociate` has another standard form.

; Parameters come before any instruction, however many there are.
; CHECK-LABEL: @parameters_first(
; CHECK: add i8 %y, %z
define i8 @parameters_first(i8 %w, i8 %x, i8 %y, i8 %z) {
  %m = mul i8 %w, %x
  %a = add i8 %m, %z
  %r = add i8 %a, %y
  ret i8 %r
}

; Only one term is subtracted, so no 0 is needed in front. Its standard form is just as short.
; CHECK-LABEL: @one_minus_sign(
; CHECK: sub i8 %y, %x
define i8 @one_minus_sign(i8 %x, i8 %y, i8 %z) {
  %a = add i8 %z, %y
  %r = sub i8 %a, %x
  ret i8 %r
}
