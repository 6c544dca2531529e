; These four leave every number as it is, even -0.0.
; CHECK-LABEL: @neutral(
; CHECK: ret double %x
define double @neutral(double %x) {
  %a = fadd double %x, -0.0
  %b = fsub double %a, 0.0
  %c = fmul double %b, 1.0
  %r = fdiv double %c, 1.0
  ret double %r
}

; -0.0 + 0.0 is 0.0, so this must stay.
; HAZARD: float
; CHECK-LABEL: @plus_zero(
define float @plus_zero(float %x) {
  %r = fadd float %x, 0.0
  ret float %r
}

; Infinity times 0.0 is a NaN, and -1.0 times 0.0 is -0.0.
; CHECK-LABEL: @times_zero(
define float @times_zero(float %x) {
  %r = fmul float %x, 0.0
  ret float %r
}

; Infinity minus itself is a NaN.
; CHECK-LABEL: @minus(
define float @minus(float %x) {
  %r = fsub float %x, %x
  ret float %r
}

; A NaN does not equal itself.
; CHECK-LABEL: @equal(
define i1 @equal(float %x) {
  %r = fcmp oeq float %x, %x
  ret i1 %r
}

declare void @show(...)

; None of these is `%x`: the zero has the wrong sign, or the constant is the wrong one.
; HAZARD: float
; CHECK-LABEL: @not_neutral(
define void @not_neutral(double %x) {
  %a = fsub double %x, -0.0
  %b = frem double %x, 1.0
  %c = fmul double %x, -1.0
  %d = fadd double %x, 1.0
  %e = fdiv double %x, 0.0
  %f = fdiv double %x, %x
  %g = fmul double %x, 0x3FF0000000000001
  call void (...) @show(double %a, double %b, double %c, double %d, double %e, double %f, double %g)
  ret void
}
