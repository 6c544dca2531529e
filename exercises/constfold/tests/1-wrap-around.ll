; 200 + 100 is 300, of which eight bits keep 44.
; CHECK-LABEL: @byte(
; CHECK-NEXT: ret i8 44
define i8 @byte() {
  %r = add i8 200, 100
  ret i8 %r
}

; Any width from 1 to 128 is a type. Five bits keep 81 - 64.
; CHECK-LABEL: @odd_width(
; CHECK-NEXT: ret i5 -15
define i5 @odd_width() {
  %r = mul i5 9, 9
  ret i5 %r
}

; The result has the width of the operands, here 64 bits.
; CHECK-LABEL: @long(
; CHECK-NEXT: ret i64 12884901888
define i64 @long() {
  %r = mul i64 4294967296, 3
  ret i64 %r
}

; At 128 bits Rust's own `+` overflows too, and panics.
; HAZARD: width
; CHECK-LABEL: @widest_sum(
; CHECK-NEXT: ret i128 1
define i128 @widest_sum() {
  %r = add i128 -1, 2
  ret i128 %r
}

; So does its `-`.
; CHECK-LABEL: @widest_difference(
; CHECK-NEXT: ret i128 -170141183460469231731687303715884105727
define i128 @widest_difference() {
  %r = sub i128 -170141183460469231731687303715884105728, -1
  ret i128 %r
}

; And so does its `*`.
; CHECK-LABEL: @widest_product(
; CHECK-NEXT: ret i128 -4
define i128 @widest_product() {
  %r = mul i128 170141183460469231731687303715884105727, 4
  ret i128 %r
}
