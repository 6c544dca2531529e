; A term cancels its opposite, however far away.
; CHECK-LABEL: @cancels(
; CHECK: ret i8 %y
define i8 @cancels(i8 %x, i8 %y) {
  %a = add i8 %x, %y
  %b = add i8 %a, 3
  %c = sub i8 %b, %x
  %r = sub i8 %c, 3
  ret i8 %r
}

; Two minus signs make a plus.
; CHECK-LABEL: @nested(
; CHECK: ret i8 %y
define i8 @nested(i8 %x, i8 %y) {
  %a = sub i8 %x, %y
  %r = sub i8 %x, %a
  ret i8 %r
}

; Nothing is left but a constant.
; CHECK-LABEL: @all_gone(
; CHECK: ret i8 7
define i8 @all_gone(i8 %x) {
  %a = add i8 %x, 9
  %b = add i8 %x, 2
  %r = sub i8 %a, %b
  ret i8 %r
}

declare void @show(i8, i8, i8)

; The minus signs may come first, last, or on every term.
; CHECK-LABEL: @signs(
define void @signs(i8 %x, i8 %y) {
  %a = sub i8 1, %x
  %first = add i8 %a, %y
  %b = sub i8 2, %y
  %last = add i8 %b, %x
  %c = sub i8 3, %x
  %every = sub i8 %c, %y
  call void @show(i8 %first, i8 %last, i8 %every)
  ret void
}

; The result is `x + 3`. The tree has `x - 3`, which cannot be used for that.
; CHECK-LABEL: @opposite(
define i8 @opposite(i8 %x) {
  %a = sub i8 %x, 3
  %r = add i8 %a, 6
  ret i8 %r
}
