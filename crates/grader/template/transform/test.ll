; Adding zero, on either side, changes nothing.
; CHECK-LABEL: @same(
; CHECK-NEXT: ret i32 %x
define i32 @same(i32 %x) {
  %right = add i32 %x, 0
  %left = add i32 0, %right
  ret i32 %left
}

; These only look alike, and must keep their meaning.
; CHECK-LABEL: @different(
define i32 @different(i32 %x) {
  %next = add i32 %x, 1
  %negated = sub i32 0, %next
  ret i32 %negated
}
