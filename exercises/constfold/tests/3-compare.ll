; Signed, -1 is below 1.
; CHECK-LABEL: @signed(
; CHECK-NEXT: ret i1 true
define i1 @signed() {
  %r = icmp slt i32 -1, 1
  ret i1 %r
}

; Unsigned, the same bits are the largest number there is.
; CHECK-LABEL: @unsigned(
; CHECK-NEXT: ret i1 false
define i1 @unsigned() {
  %r = icmp ult i32 -1, 1
  ret i1 %r
}

; Signed, `true` is -1.
; HAZARD: width, signedness
; CHECK-LABEL: @one_bit(
; CHECK-NEXT: ret i1 false
define i1 @one_bit() {
  %r = icmp sgt i1 true, false
  ret i1 %r
}

; These differ only above bit 63.
; HAZARD: width
; CHECK-LABEL: @wide_equal(
; CHECK: ret i1 false
define i1 @wide_equal() {
  %r = icmp eq i128 18446744073709551616, 0
  ret i1 %r
}

; At 128 bits, an unsigned number does not fit in Rust's `i128`.
; HAZARD: width, signedness
; CHECK-LABEL: @widest(
; CHECK: ret i1 true
define i1 @widest() {
  %r = icmp ugt i128 -1, 1
  ret i1 %r
}

; The difference of these overflows, so it cannot say which is less.
; HAZARD: width
; CHECK-LABEL: @far_apart(
; CHECK: ret i1 true
define i1 @far_apart() {
  %r = icmp slt i128 -170141183460469231731687303715884105728, 1
  ret i1 %r
}
