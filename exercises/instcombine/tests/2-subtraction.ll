; Subtracting a constant is adding its negation.
; CHECK-LABEL: @minus_five(
; CHECK: add i32 %x, -5
define i32 @minus_five(i32 %x) {
  %r = sub i32 %x, 5
  ret i32 %r
}

; The `nsw` is still true, and later passes need it.
; CHECK-LABEL: @keeps_nsw(
; CHECK: add nsw i8 %x, -1
define i8 @keeps_nsw(i8 %x) {
  %r = sub nsw i8 %x, 1
  ret i8 %r
}

; 7 - 5 does not wrap as unsigned numbers, but 7 + 251 does.
; HAZARD: flags
; CHECK-LABEL: @loses_nuw(
; CHECK-NOT: sub
define i8 @loses_nuw(i8 %x) {
  %r = sub nuw i8 %x, 5
  ret i8 %r
}

; -1 - -128 fits in an `i8`, but -1 + -128 does not.
; HAZARD: signedness
; CHECK-LABEL: @most_negative(
define i8 @most_negative(i8 %x) {
  %r = sub nsw i8 %x, -128
  ret i8 %r
}

; At 128 bits, Rust cannot negate the most negative number either.
; HAZARD: width
; CHECK-LABEL: @widest(
define i128 @widest(i128 %x) {
  %r = sub nsw i128 %x, -170141183460469231731687303715884105728
  ret i128 %r
}

; In one bit, `true` is the most negative number.
; HAZARD: width
; CHECK-LABEL: @one_bit(
define i1 @one_bit(i1 %x) {
  %r = sub nsw i1 %x, true
  ret i1 %r
}

; A flag that was not there must not appear.
; HAZARD: flags
; CHECK-LABEL: @no_flags(
define i8 @no_flags(i8 %x) {
  %r = sub i8 %x, 100
  ret i8 %r
}
