; BEYOND-LLVM: its `reassociate` does not multiply out.

; `3x + 6` is no longer than `(x + 2) * 3`, and is the standard form.
; CHECK-LABEL: @standard(
; CHECK-NEXT: mul i8 %x, 3
; CHECK-NEXT: add i8 {{.*}}, 6
define i8 @standard(i8 %x) {
  %a = add i8 %x, 2
  %r = mul i8 %a, 3
  ret i8 %r
}

; A weight of -1 needs no product, so `x - y + 3` is no longer than this.
; CHECK-LABEL: @no_products(
; CHECK-NEXT: sub i8 %x, %y
; CHECK-NEXT: add i8 {{.*}}, 3
; CHECK-NEXT: ret
define i8 @no_products(i8 %x, i8 %y) {
  %a = add i8 %x, 3
  %r = sub i8 %a, %y
  ret i8 %r
}
