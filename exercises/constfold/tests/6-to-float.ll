; Signed, these bits are -1.
; CHECK-LABEL: @signed(
; CHECK-NEXT: ret double -1.000000e+00
define double @signed() {
  %r = sitofp i8 -1 to double
  ret double %r
}

; Unsigned, they are 255.
; CHECK-LABEL: @unsigned(
; CHECK-NEXT: ret float 2.550000e+02
define float @unsigned() {
  %r = uitofp i8 -1 to float
  ret float %r
}

; An unsigned number of 128 bits does not fit in Rust's `i128`.
; CHECK-LABEL: @widest(
; CHECK-NEXT: ret double 0x47F0000000000000
define double @widest() {
  %r = uitofp i128 -1 to double
  ret double %r
}

; 2^60 + 2^36 + 1 is just above halfway between two `float`s. Rounding it to a `double` first
; loses the 1, and the tie then goes the wrong way.
; CHECK-LABEL: @round_once(
; CHECK-NEXT: ret float 0x43B0000020000000
define float @round_once() {
  %r = sitofp i64 1152921573326323713 to float
  ret float %r
}

; The same, unsigned.
; CHECK-LABEL: @round_once_unsigned(
; CHECK-NEXT: ret float 0x43B0000020000000
define float @round_once_unsigned() {
  %r = uitofp i64 1152921573326323713 to float
  ret float %r
}

; `fptrunc` rounds to the nearest `float`.
; CHECK-LABEL: @narrow(
; CHECK-NEXT: ret float 0x3FB99999A0000000
define float @narrow() {
  %r = fptrunc double 0.1 to float
  ret float %r
}

; `fpext` is exact.
; CHECK-LABEL: @widen(
; CHECK-NEXT: ret double 0x3FB99999A0000000
define double @widen() {
  %r = fpext float 0x3FB99999A0000000 to double
  ret double %r
}

; The other two pairs of sign and type.
; HAZARD: signedness
; CHECK-LABEL: @other_pairs(
; CHECK: ret double 2.54
define double @other_pairs() {
  %a = sitofp i8 -1 to float
  %b = uitofp i8 -1 to double
  %wide = fpext float %a to double
  %r = fadd double %wide, %b
  ret double %r
}

; A signed number may have more than 64 bits, too. This is -2^100.
; HAZARD: width
; CHECK-LABEL: @wide_signed(
; CHECK: ret double 0xC630000000000000
define double @wide_signed() {
  %r = sitofp i128 -1267650600228229401496703205376 to double
  ret double %r
}

; So may one that becomes a `float`.
; HAZARD: width
; CHECK-LABEL: @wide_single(
; CHECK: ret float 0x47E0000000000000
define float @wide_single() {
  %r = uitofp i128 -170141183460469231731687303715884105728 to float
  ret float %r
}
