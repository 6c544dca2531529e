; `trunc` keeps the low bits: 0x1234 becomes 0x34.
; CHECK-LABEL: @narrow(
; CHECK-NEXT: ret i8 52
define i8 @narrow() {
  %r = trunc i32 4660 to i8
  ret i8 %r
}

; `zext` puts zeros on top.
; CHECK-LABEL: @zeros(
; CHECK-NEXT: ret i32 255
define i32 @zeros() {
  %r = zext i8 -1 to i32
  ret i32 %r
}

; `sext` puts copies of the sign bit on top.
; CHECK-LABEL: @sign(
; CHECK-NEXT: ret i32 -1
define i32 @sign() {
  %r = sext i8 -1 to i32
  ret i32 %r
}

; For a positive number, those copies are zeros.
; CHECK-LABEL: @positive(
; CHECK-NEXT: ret i64 127
define i64 @positive() {
  %r = sext i8 127 to i64
  ret i64 %r
}

; The one bit of `true` is its sign bit.
; CHECK-LABEL: @truth(
; CHECK-NEXT: ret i128 -1
define i128 @truth() {
  %r = sext i1 true to i128
  ret i128 %r
}

; A `bitcast` to the same type changes nothing.
; CHECK-LABEL: @same(
; CHECK-NEXT: ret i16 -2
define i16 @same() {
  %r = bitcast i16 -2 to i16
  ret i16 %r
}

; The sign and the bits that are kept may lie above bit 63.
; HAZARD: width
; CHECK-LABEL: @wide(
; CHECK: ret i100 -18446744073709551616
define i100 @wide() {
  %a = sext i65 -18446744073709551616 to i128
  %r = trunc i128 %a to i100
  ret i100 %r
}
