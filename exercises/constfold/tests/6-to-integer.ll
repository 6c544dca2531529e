; The fraction is dropped: -2, not -3.
; CHECK-LABEL: @toward_zero(
; CHECK-NEXT: ret i32 -2
define i32 @toward_zero() {
  %r = fptosi double -2.9 to i32
  ret i32 %r
}

; With its fraction dropped, this just fits.
; CHECK-LABEL: @lowest(
; CHECK-NEXT: ret i8 -128
define i8 @lowest() {
  %r = fptosi double -128.9 to i8
  ret i8 %r
}

; So does this.
; CHECK-LABEL: @highest(
; CHECK-NEXT: ret i8 127
define i8 @highest() {
  %r = fptosi float 127.5 to i8
  ret i8 %r
}

; 255 fits an unsigned byte.
; CHECK-LABEL: @unsigned(
; CHECK-NEXT: ret i8 -1
define i8 @unsigned() {
  %r = fptoui double 255.9 to i8
  ret i8 %r
}

; This is negative, but with its fraction dropped it is 0, which fits.
; CHECK-LABEL: @almost_zero(
; CHECK-NEXT: ret i8 0
define i8 @almost_zero() {
  %r = fptoui double -0.9 to i8
  ret i8 %r
}

; 2^127 fits in 128 bits only if they are unsigned.
; CHECK-LABEL: @widest(
; CHECK-NEXT: ret i128 -170141183460469231731687303715884105728
define i128 @widest() {
  %r = fptoui double 0x47E0000000000000 to i128
  ret i128 %r
}

; A number that does not fit gives poison. Any constant may stand for it.
; CHECK-LABEL: @too_large(
; CHECK-NEXT: ret i32
define i32 @too_large() {
  %r = fptosi double 1.0e10 to i32
  ret i32 %r
}

; -2^127 is the most negative number that fits in any type.
; HAZARD: width
; CHECK-LABEL: @widest_signed(
; CHECK: ret i128 -170141183460469231731687303715884105728
define i128 @widest_signed() {
  %r = fptosi double 0xC7E0000000000000 to i128
  ret i128 %r
}

; Signed, one bit holds 0 and -1.
; HAZARD: width
; CHECK-LABEL: @one_bit(
; CHECK: ret i1 true
define i1 @one_bit() {
  %r = fptosi double -1.5 to i1
  ret i1 %r
}

; A NaN fits nowhere, and the compiler must survive it.
; HAZARD: float, poison
; CHECK-LABEL: @not_a_number(
; CHECK-NOT: fptoui
define i32 @not_a_number() {
  %r = fptoui double 0x7FF8000000000000 to i32
  ret i32 %r
}
