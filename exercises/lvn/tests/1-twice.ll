; The second product is the first one again.
; CHECK-LABEL: @twice(
; CHECK: mul
; CHECK-NOT: mul
define i32 @twice(i32 %a, i32 %b) {
  %first = mul i32 %a, %b
  %second = mul i32 %a, %b
  %result = or i32 %first, %second
  ret i32 %result
}

; A division might trap, but then the first one already has.
; HAZARD: trap
; CHECK-LABEL: @divided(
; CHECK: udiv
; CHECK-NOT: udiv
define i8 @divided(i8 %a, i8 %b) {
  %first = udiv i8 %a, %b
  %second = udiv i8 %a, %b
  %result = add i8 %first, %second
  ret i8 %result
}
