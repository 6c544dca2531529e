; Nor may the earlier instruction gain a flag. A flag that both have may stay.
; CHECK-LABEL: @second(
; CHECK: shl
; CHECK-NOT: shl
define i8 @second(i8 %x, ptr %out) {
  %unsigned = shl nuw i8 %x, 1
  store i8 %unsigned, ptr %out
  %both = shl nuw nsw i8 %x, 1
  ret i8 %both
}

; Each has a flag, but they have none in common.
; HAZARD: flags
; CHECK-LABEL: @one_each(
define i8 @one_each(i8 %x, ptr %out) {
  %signed = add nsw i8 %x, 100
  store i8 %signed, ptr %out
  %unsigned = add nuw i8 %x, 100
  ret i8 %unsigned
}
