; From -100, neither step wraps. But 100 + 100 is -56, and -100 + -56 does wrap.
; HAZARD: flags, poison
; CHECK-LABEL: @stale_nsw(
; CHECK: add {{.*}}i8 %x, -56
define i8 @stale_nsw(i8 %x) {
  %a = add nsw i8 %x, 100
  %r = add nsw i8 %a, 100
  ret i8 %r
}

; `x - 1` does not wrap as unsigned numbers, but `x + -2` does. No new step may have `nuw`.
; HAZARD: flags
; CHECK-LABEL: @stale_nuw(
define i8 @stale_nuw(i8 %x) {
  %a = sub nuw i8 %x, 1
  %r = sub nuw i8 %a, 1
  ret i8 %r
}

; `z + x` and the whole sum fit, and `x + y` may not.
; HAZARD: flags
; CHECK-LABEL: @regrouped(
define i3 @regrouped(i3 %x, i3 %y, i3 %z) {
  %a = add nsw i3 %z, %x
  %r = add nsw i3 %a, %y
  ret i3 %r
}
