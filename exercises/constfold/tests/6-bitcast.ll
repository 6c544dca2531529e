; `bitcast` keeps the bits, not the value.
; CHECK-LABEL: @from_float(
; CHECK-NEXT: ret i32 1065353216
define i32 @from_float() {
  %r = bitcast float 1.0 to i32
  ret i32 %r
}

; The sign bit of -0.0 is set.
; CHECK-LABEL: @from_double(
; CHECK-NEXT: ret i64 -9223372036854775808
define i64 @from_double() {
  %r = bitcast double -0.0 to i64
  ret i64 %r
}

; And back again.
; CHECK-LABEL: @to_float(
; CHECK-NEXT: ret float 1.000000e+00
define float @to_float() {
  %r = bitcast i32 1065353216 to float
  ret float %r
}

; 0x4004000000000000 is 2.5.
; CHECK-LABEL: @to_double(
; CHECK-NEXT: ret double 2.500000e+00
define double @to_double() {
  %r = bitcast i64 4612811918334230528 to double
  ret double %r
}

; A `bitcast` is not arithmetic, so even a NaN keeps its bits.
; CHECK-LABEL: @same(
; CHECK-NEXT: ret double 0x7FF8000000000123
define double @same() {
  %r = bitcast double 0x7FF8000000000123 to double
  ret double %r
}

; An address is no floating-point number. Leave this one alone.
; CHECK-LABEL: @pointer(
define ptr @pointer() {
  %r = inttoptr i64 4096 to ptr
  ret ptr %r
}

; Nor does the NaN of a `float` change, as it would on the way through a `double`.
; HAZARD: float
; CHECK-LABEL: @single_nan(
; CHECK: ret i32 2139095041
define i32 @single_nan() {
  %a = bitcast i32 2139095041 to float
  %b = bitcast float %a to float
  %r = bitcast float %b to i32
  ret i32 %r
}
