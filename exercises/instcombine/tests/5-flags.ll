; If `%y` is -8, the negation wraps to -8. Then 0 + -8 fits, but 0 - -8 does not.
; HAZARD: flags
; CHECK-LABEL: @inner_wraps(
; CHECK-NOT: add
define i4 @inner_wraps(i4 %x, i4 %y) {
  %n = sub i4 0, %y
  %r = add nsw i4 %x, %n
  ret i4 %r
}

; 0 + 15 does not wrap as unsigned numbers, but 0 - 1 does.
; CHECK-LABEL: @unsigned(
; CHECK-NOT: add
define i4 @unsigned(i4 %x, i4 %y) {
  %n = sub i4 0, %y
  %r = add nuw i4 %x, %n
  ret i4 %r
}

; The negation does not wrap, but the sum may.
; HAZARD: flags
; CHECK-LABEL: @outer_wraps(
; CHECK-NOT: add
define i4 @outer_wraps(i4 %x, i4 %y) {
  %n = sub nsw i4 0, %y
  %r = add i4 %x, %n
  ret i4 %r
}

; If `%y` is -8, then -1 - -8 fits, but -1 + -8 does not.
; HAZARD: flags
; CHECK-LABEL: @minus_minus(
define i4 @minus_minus(i4 %x, i4 %y) {
  %n = sub i4 0, %y
  %r = sub nuw nsw i4 %x, %n
  ret i4 %r
}
