; `(n + 1) + 3` is `n + 4`.
; CHECK-LABEL: @four(
; CHECK: [[R:%.+]] = add i32 %n, 4
; CHECK-NEXT: ret i32 [[R]]
define i32 @four(i32 %n) {
  %a = add i32 %n, 1
  %r = add i32 %a, 3
  ret i32 %r
}

; Constants meet across other terms.
; CHECK-LABEL: @apart(
; CHECK: add i8 {{.*}}, 12
define i8 @apart(i8 %x, i8 %y) {
  %a = add i8 %x, 5
  %b = add i8 7, %y
  %r = add i8 %a, %b
  ret i8 %r
}

; They wrap as the program would: 200 + 56 is 0.
; CHECK-LABEL: @wraps(
; CHECK: ret i8 %x
define i8 @wraps(i8 %x) {
  %a = add i8 %x, 200
  %r = add i8 %a, 56
  ret i8 %r
}

; Lanes that differ are no single number.
; HAZARD: vector
; CHECK-LABEL: @lanes(
define <2 x i8> @lanes(<2 x i8> %x) {
  %a = add <2 x i8> %x, <i8 1, i8 2>
  %b = add <2 x i8> %a, <i8 3, i8 3>
  %r = add <2 x i8> %b, <i8 4, i8 4>
  ret <2 x i8> %r
}

; At 128 bits the constants overflow in Rust too.
; HAZARD: width
; CHECK-LABEL: @widest(
define i128 @widest(i128 %x) {
  %a = add i128 %x, 170141183460469231731687303715884105727
  %r = sub i128 %a, -170141183460469231731687303715884105728
  ret i128 %r
}

; Numbers wrap at the width of a lane, and not at that of the vector.
; HAZARD: vector, width
; CHECK-LABEL: @wide_vector(
; CHECK: ret <4 x i64> %x
define <4 x i64> @wide_vector(<4 x i64> %x) {
  %a = add <4 x i64> %x, splat (i64 -9223372036854775808)
  %r = add <4 x i64> %a, splat (i64 -9223372036854775808)
  ret <4 x i64> %r
}
