; 0.1 + 0.2 is not quite 0.3, at run time or at compile time.
; CHECK-LABEL: @tenths(
; CHECK-NEXT: ret double 0x3FD3333333333334
define double @tenths() {
  %r = fadd double 0.1, 0.2
  ret double %r
}

; The order of the operands matters.
; CHECK-LABEL: @difference(
; CHECK-NEXT: ret double -1.500000e+00
define double @difference() {
  %r = fsub double 1.0, 2.5
  ret double %r
}

; A `float` result is rounded to a `float`.
; CHECK-LABEL: @single(
; CHECK-NEXT: ret float 0x3FD5555560000000
define float @single() {
  %r = fdiv float 1.0, 3.0
  ret float %r
}

; Too large for a `float` is infinity.
; CHECK-LABEL: @overflow(
; CHECK-NEXT: ret float 0x7FF0000000000000
define float @overflow() {
  %r = fmul float 0x47E0000000000000, 4.0
  ret float %r
}

; `frem` has the sign of the dividend.
; CHECK-LABEL: @remainder(
; CHECK-NEXT: ret double -1.500000e+00
define double @remainder() {
  %r = frem double -7.5, 2.0
  ret double %r
}

; `frem` rounds the quotient toward zero, and is exact however large that is.
; CHECK-LABEL: @exact_remainder(
; CHECK: ret double 1.0
define double @exact_remainder() {
  %r = frem double 1.0e22, 3.0
  ret double %r
}
