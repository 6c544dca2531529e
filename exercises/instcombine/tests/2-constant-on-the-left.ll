; With the constants on the right, these are identities.
; CHECK-LABEL: @commutative(
; CHECK: ret i8 %x
define i8 @commutative(i8 %x) {
  %a = add i8 0, %x
  %b = mul i8 1, %a
  %c = and i8 -1, %b
  %d = or i8 0, %c
  %r = xor i8 0, %d
  ret i8 %r
}

; Floats may trade places too.
; CHECK-LABEL: @floats(
; CHECK: ret float %x
define float @floats(float %x) {
  %a = fmul float 1.0, %x
  %r = fadd float -0.0, %a
  ret float %r
}

; When the operands of a comparison trade places, `<` becomes `>`.
; CHECK-LABEL: @comparison(
define i1 @comparison(i8 %x) {
  %r = icmp slt i8 5, %x
  ret i1 %r
}

; The operands of these may not trade places.
; CHECK-LABEL: @not_commutative(
define i8 @not_commutative(i8 %x) {
  %a = sub i8 5, %x
  %r = lshr i8 64, %a
  ret i8 %r
}

@anchor = global i8 0

; With a constant on both sides, trading places would never end.
; CHECK-LABEL: @two_constants(
define i8 @two_constants() {
  %r = mul i8 ptrtoint (ptr @anchor to i8), 3
  ret i8 %r
}

declare void @show(...)

; Nor may those of these.
; HAZARD: float
; CHECK-LABEL: @floats_in_order(
define void @floats_in_order(float %x) {
  %a = fsub float 0.0, %x
  %b = fdiv float 1.0, %x
  %c = frem float 5.0, %x
  %d = fcmp olt float 1.0, %x
  call void (...) @show(float %a, float %b, float %c, i1 %d)
  ret void
}

; %a turns out to be %y only after both its users were visited. Each is visited again.
; CHECK-LABEL: @late(
; CHECK: @show(i8 0, i8 0)
define void @late(i8 %y) {
  %a = mul i8 1, %y
  %b = sub i8 %a, %y
  %c = xor i8 %a, %y
  call void (...) @show(i8 %b, i8 %c)
  ret void
}
