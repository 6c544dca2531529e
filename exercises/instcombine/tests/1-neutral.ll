; Adding, subtracting or shifting by 0 changes nothing.
; CHECK-LABEL: @zero(
; CHECK: ret i8 %x
define i8 @zero(i8 %x) {
  %a = add i8 %x, 0
  %b = sub i8 %a, 0
  %c = or i8 %b, 0
  %d = xor i8 %c, 0
  %e = shl i8 %d, 0
  %f = lshr i8 %e, 0
  %r = ashr i8 %f, 0
  ret i8 %r
}

; Nor does multiplying or dividing by 1, or a mask of all ones.
; CHECK-LABEL: @one(
; CHECK: ret i32 %x
define i32 @one(i32 %x) {
  %a = mul i32 %x, 1
  %b = udiv i32 %a, 1
  %c = sdiv i32 %b, 1
  %r = and i32 %c, -1
  ret i32 %r
}

; The same holds in each lane of a vector.
; CHECK-LABEL: @lanes(
; CHECK: ret <2 x i8> %x
define <2 x i8> @lanes(<2 x i8> %x) {
  %r = mul <2 x i8> %x, <i8 1, i8 1>
  ret <2 x i8> %r
}

; On the left of these, 0 and 1 are not neutral.
; CHECK-LABEL: @on_the_left(
define i8 @on_the_left(i8 %x) {
  %a = sub i8 0, %x
  %r = udiv i8 1, %a
  ret i8 %r
}

declare void @show(...)

; Each of these constants is neutral or absorbing only for some other operation.
; HAZARD: signedness
; CHECK-LABEL: @wrong_constant(
define void @wrong_constant(i8 %x) {
  %a = and i8 %x, 1
  %b = or i8 %x, 1
  %c = shl i8 %x, 1
  %d = xor i8 %x, -1
  %e = mul i8 %x, -1
  call void (...) @show(i8 %a, i8 %b, i8 %c, i8 %d, i8 %e)
  %f = udiv i8 %x, -1
  %g = urem i8 %x, -1
  %h = sdiv i8 %x, -1
  call void (...) @show(i8 %f, i8 %g, i8 %h)
  ret void
}

; Only the low 64 bits of these constants are 0, 1 and -1.
; HAZARD: width
; CHECK-LABEL: @wide(
define void @wide(i128 %x) {
  %a = add i128 %x, 18446744073709551616
  %b = mul i128 %x, 18446744073709551617
  %c = and i128 %x, 18446744073709551615
  call void (...) @show(i128 %a, i128 %b, i128 %c)
  ret void
}

; Only one lane of each constant is neutral, or absorbing.
; HAZARD: vector, poison
; CHECK-LABEL: @one_lane(
define void @one_lane(<2 x i8> %x) {
  %a = add <2 x i8> %x, <i8 0, i8 1>
  %b = mul <2 x i8> %x, <i8 3, i8 0>
  %c = and <2 x i8> %x, <i8 poison, i8 3>
  call void (...) @show(<2 x i8> %a, <2 x i8> %b, <2 x i8> %c)
  ret void
}

; Code that never runs may use its own result. There, `%a + 0` is `%a` only in a circle.
; HAZARD: unreachable
; CHECK-LABEL: @circular(
define i8 @circular(i8 %x) {
entry:
  %zero = sub i8 %x, %x
  ret i8 %zero
island:
  %a = add i8 %a, 0
  %b = add i8 %b, %zero
  %c = sub i8 0, %c
  br label %island
}
