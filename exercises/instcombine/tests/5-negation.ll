; Adding a negation is subtracting. The negation is then unused, and goes.
; CHECK-LABEL: @plus_minus(
; CHECK-NEXT: sub i8 %x, %y
; CHECK-NEXT: ret
define i8 @plus_minus(i8 %x, i8 %y) {
  %n = sub i8 0, %y
  %r = add i8 %x, %n
  ret i8 %r
}

; The negation may be on the left.
; CHECK-LABEL: @on_the_left(
; CHECK-NEXT: sub i8 %x, %y
; CHECK-NEXT: ret
define i8 @on_the_left(i8 %x, i8 %y) {
  %n = sub i8 0, %y
  %r = add i8 %n, %x
  ret i8 %r
}

; Subtracting a negation is adding.
; CHECK-LABEL: @minus_minus(
; CHECK-NEXT: add i8 %x, %y
; CHECK-NEXT: ret
define i8 @minus_minus(i8 %x, i8 %y) {
  %n = sub i8 0, %y
  %r = sub i8 %x, %n
  ret i8 %r
}

; Two negations cancel.
; CHECK-LABEL: @twice(
; CHECK: ret i8 %x
define i8 @twice(i8 %x) {
  %n = sub i8 0, %x
  %r = sub i8 0, %n
  ret i8 %r
}

; `-y - x` is not `x + y`.
; CHECK-LABEL: @negation_minus(
define i8 @negation_minus(i8 %x, i8 %y) {
  %n = sub i8 0, %y
  %r = sub i8 %n, %x
  ret i8 %r
}

; `1 - y` is no negation.
; CHECK-LABEL: @one_minus(
define i8 @one_minus(i8 %x, i8 %y) {
  %n = sub i8 1, %y
  %r = add i8 %x, %n
  ret i8 %r
}

declare void @show(...)

; Only `add` and `sub` can take in a negation.
; CHECK-LABEL: @other_operations(
define void @other_operations(i4 %x, i4 %y) {
  %n = sub i4 0, %y
  %a = xor i4 %x, %n
  %b = or i4 %x, %n
  %c = and i4 %x, %n
  %d = mul i4 %x, %n
  call void (...) @show(i4 %a, i4 %b, i4 %c, i4 %d)
  ret void
}

; %r may be visited while %n is `0 + y`, before that is tidied. It is no negation.
; CHECK-LABEL: @zero_plus(
define i8 @zero_plus(i8 %x, i8 %y) {
  %a = mul i8 1, %x
  %zero = mul i8 0, %x
  %n = add i8 %zero, %y
  %r = add i8 %a, %n
  ret i8 %r
}

; The negation goes when it is unused, whichever operand it was.
; CHECK-LABEL: @second_operand(
; CHECK-NOT: sub i8 0
define i8 @second_operand(i8 %x, i8 %y) {
  %a = mul i8 %x, %x
  %n = sub i8 0, %y
  %r = add i8 %a, %n
  ret i8 %r
}

; It stays as it is for another user.
; CHECK-LABEL: @shared(
define i8 @shared(i8 %x, i8 %y) {
  %n = sub i8 0, %y
  call void (...) @show(i8 %n)
  %r = add i8 %x, %n
  ret i8 %r
}
