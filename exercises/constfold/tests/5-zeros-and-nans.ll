; Dividing a floating-point number by zero is well defined.
; CHECK-LABEL: @by_zero(
; CHECK-NEXT: ret double 0xFFF0000000000000
define double @by_zero() {
  %r = fdiv double -1.0, 0.0
  ret double %r
}

; So is this. It gives a NaN.
; CHECK-LABEL: @not_a_number(
; CHECK-NEXT: ret double 0x{{[7F]}}FF8
define double @not_a_number() {
  %r = fdiv double 0.0, 0.0
  ret double %r
}

; `fneg` flips the sign bit, which `0.0 - x` would not do here.
; HAZARD: float
; CHECK-LABEL: @negative_zero(
; CHECK-NEXT: ret double -0.000000e+00
define double @negative_zero() {
  %r = fneg double 0.0
  ret double %r
}

; The type stays what it was.
; CHECK-LABEL: @negative_single(
; CHECK-NEXT: ret float -1.500000e+00
define float @negative_single() {
  %r = fneg float 1.5
  ret float %r
}

; The two zeros differ in their bits, and compare equal.
; CHECK-LABEL: @zeros_are_equal(
; CHECK-NEXT: ret i1 true
define i1 @zeros_are_equal() {
  %r = fcmp oeq double 0.0, -0.0
  ret i1 %r
}

; `fneg` is no arithmetic: a NaN keeps all its other bits.
; HAZARD: float
; CHECK-LABEL: @negated_nan(
; CHECK: ret double 0xFFF8000000000123
define double @negated_nan() {
  %r = fneg double 0x7FF8000000000123
  ret double %r
}

; So does a `float`. This NaN would change if it were converted to a `double` and back.
; HAZARD: float
; CHECK-LABEL: @negated_single_nan(
; CHECK: ret float 0xFFF0000020000000
define float @negated_single_nan() {
  %r = fneg float 0x7FF0000020000000
  ret float %r
}

; A `float` has two zeros as well.
; HAZARD: float
; CHECK-LABEL: @negative_single_zero(
; CHECK: ret float -0.0
define float @negative_single_zero() {
  %r = fneg float 0.0
  ret float %r
}

; A product with zero has a sign, too.
; HAZARD: float
; CHECK-LABEL: @signed_product(
; CHECK: ret double -0.0
define double @signed_product() {
  %r = fmul double -3.0, 0.0
  ret double %r
}

; A NaN that is a `float` is still a `float`.
; CHECK-LABEL: @single_nan(
; CHECK-NOT: fsub
define float @single_nan() {
  %r = fsub float 0x7FF0000000000000, 0x7FF0000000000000
  ret float %r
}

; One NaN is enough to make a comparison unordered, on either side.
; HAZARD: float
; CHECK-LABEL: @either_nan(
; CHECK: ret i1 true
define i1 @either_nan() {
  %first = fcmp uno float 0x7FF8000000000000, 1.0
  %second = fcmp uno float 1.0, 0x7FF8000000000000
  %r = and i1 %first, %second
  ret i1 %r
}

; These are next to each other, and not equal. As `float`s they would be.
; CHECK-LABEL: @neighbours(
; CHECK: ret i1 true
define i1 @neighbours() {
  %r = fcmp olt double 1.0, 0x3FF0000000000001
  ret i1 %r
}
