; What is added and taken away again is gone, even if the sum wrapped.
; CHECK-LABEL: @add_sub(
; CHECK: ret i8 %x
define i8 @add_sub(i8 %x, i8 %y) {
  %a = add i8 %x, %y
  %r = sub i8 %a, %y
  ret i8 %r
}

; Either operand of the sum may be the one.
; CHECK-LABEL: @other_one(
; CHECK: ret i8 %y
define i8 @other_one(i8 %x, i8 %y) {
  %a = add i8 %x, %y
  %r = sub i8 %a, %x
  ret i8 %r
}

; The same, the other way round.
; CHECK-LABEL: @sub_add(
; CHECK: ret i8 %x
define i8 @sub_add(i8 %x, i8 %y) {
  %a = sub i8 %x, %y
  %r = add i8 %y, %a
  ret i8 %r
}

; Bits that are flipped twice are as they were.
; CHECK-LABEL: @flips(
; CHECK: ret i8 %y
define i8 @flips(i8 %x, i8 %y) {
  %a = xor i8 %x, %y
  %r = xor i8 %x, %a
  ret i8 %r
}

; The two `%y` are seen to be the same only once the product is gone.
; CHECK-LABEL: @late(
; CHECK: ret i8 %x
define i8 @late(i8 %x, i8 %y) {
  %a = mul i8 1, %y
  %b = sub i8 %x, %a
  %r = add i8 %b, %y
  ret i8 %r
}

; `(x - y) + x` does not cancel.
; CHECK-LABEL: @wrong_one(
define i8 @wrong_one(i8 %x, i8 %y) {
  %a = sub i8 %x, %y
  %r = add i8 %a, %x
  ret i8 %r
}

; `y - (x + y)` is `-x`, and not `x`.
; CHECK-LABEL: @wrong_side(
define i8 @wrong_side(i8 %x, i8 %y) {
  %a = add i8 %x, %y
  %r = sub i8 %y, %a
  ret i8 %r
}

; The product may lose bits that the division cannot bring back.
; CHECK-LABEL: @mul_div(
define i8 @mul_div(i8 %x) {
  %a = mul i8 %x, 6
  %r = udiv i8 %a, 6
  ret i8 %r
}

declare void @show(...)

; In each of these, the second operation does not undo the first.
; CHECK-LABEL: @wrong_operation(
define void @wrong_operation(i4 %x, i4 %y) {
  %sum = add i4 %x, %y
  %difference = sub i4 %x, %y
  %flipped = xor i4 %x, %y
  %set = or i4 %x, %y
  %a = add i4 %sum, %y
  %b = xor i4 %sum, %y
  %c = sub i4 %difference, %y
  %d = sub i4 %difference, %x
  %e = sub i4 %flipped, %y
  %f = or i4 %flipped, %y
  %g = xor i4 %set, %y
  call void (...) @show(i4 %a, i4 %b, i4 %c, i4 %d, i4 %e, i4 %f, i4 %g)
  ret void
}

; As in @late, but two instructions wait to see it.
; CHECK-LABEL: @late_twice(
; CHECK: @show(i8 %x, i8 %x)
define void @late_twice(i8 %x, i8 %y) {
  %a = mul i8 1, %y
  %b = sub i8 %x, %a
  %c = add i8 %b, %y
  %d = add i8 %y, %b
  call void (...) @show(i8 %c, i8 %d)
  ret void
}
