; BEYOND-LLVM: its `reassociate` does not multiply out.

; `%a` has two uses, but both are in this sum, which is `5x + 5`.
; CHECK-LABEL: @diamond(
; CHECK-NEXT: mul i8 %x, 5
; CHECK-NEXT: add i8 {{.*}}, 5
; CHECK-NEXT: ret
define i8 @diamond(i8 %x) {
  %a = add i8 %x, 1
  %b = shl i8 %a, 2
  %r = add i8 %b, %a
  ret i8 %r
}

; There are 81 paths from the result to `%x`.
; CHECK-LABEL: @paths(
; CHECK-NEXT: mul i32 %x, 81
; CHECK-NEXT: ret
define i32 @paths(i32 %x) {
  %a = add i32 %x, %x
  %b = add i32 %a, %x
  %c = add i32 %b, %b
  %d = add i32 %c, %b
  %e = add i32 %d, %d
  %f = add i32 %e, %d
  %g = add i32 %f, %f
  %r = add i32 %g, %f
  ret i32 %r
}

; Both operands of one instruction are two uses. Thirty such diamonds have a billion paths.
; CHECK-LABEL: @billion(
; CHECK-NEXT: {{mul i32 %x, 1073741824|shl i32 %x, 30}}
; CHECK-NEXT: ret
define i32 @billion(i32 %x) {
  %d1 = add i32 %x, %x
  %d2 = add i32 %d1, %d1
  %d3 = add i32 %d2, %d2
  %d4 = add i32 %d3, %d3
  %d5 = add i32 %d4, %d4
  %d6 = add i32 %d5, %d5
  %d7 = add i32 %d6, %d6
  %d8 = add i32 %d7, %d7
  %d9 = add i32 %d8, %d8
  %d10 = add i32 %d9, %d9
  %d11 = add i32 %d10, %d10
  %d12 = add i32 %d11, %d11
  %d13 = add i32 %d12, %d12
  %d14 = add i32 %d13, %d13
  %d15 = add i32 %d14, %d14
  %d16 = add i32 %d15, %d15
  %d17 = add i32 %d16, %d16
  %d18 = add i32 %d17, %d17
  %d19 = add i32 %d18, %d18
  %d20 = add i32 %d19, %d19
  %d21 = add i32 %d20, %d20
  %d22 = add i32 %d21, %d21
  %d23 = add i32 %d22, %d22
  %d24 = add i32 %d23, %d23
  %d25 = add i32 %d24, %d24
  %d26 = add i32 %d25, %d25
  %d27 = add i32 %d26, %d26
  %d28 = add i32 %d27, %d27
  %d29 = add i32 %d28, %d28
  %d30 = add i32 %d29, %d29
  ret i32 %d30
}
