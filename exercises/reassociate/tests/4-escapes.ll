; A third use is outside the sum, so `%a` stays, and is not worked out a second time.
; CHECK-LABEL: @escapes(
; CHECK: store
; CHECK-NOT: {{%x|%y}}
; CHECK: ret
define i8 @escapes(i8 %x, i8 %y, ptr %p) {
  %a = add i8 %x, %y
  store i8 %a, ptr %p
  %b = mul i8 %a, 4
  %r = add i8 %b, %a
  ret i8 %r
}

; The other use is in another sum. What was seen of %a in one must not count in the other.
; CHECK-LABEL: @two_sums(
; CHECK: add i8 %x, %y
; CHECK-NOT: {{%x|%y}}
; CHECK: ret
define i8 @two_sums(i8 %x, i8 %y, ptr %p) {
  %a = add i8 %x, %y
  %b = add i8 %a, 1
  store i8 %b, ptr %p
  %r = add i8 %a, 2
  ret i8 %r
}
