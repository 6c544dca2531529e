; A volatile access must happen as it is written.
; HAZARD: volatile
; CHECK-LABEL: @watched_read(
; CHECK: load volatile
define i32 @watched_read(i32 %x) {
  %slot = alloca i32
  store i32 %x, ptr %slot
  %value = load volatile i32, ptr %slot
  ret i32 %value
}

; That goes for a store too.
; HAZARD: volatile
; CHECK-LABEL: @watched_write(
; CHECK: store volatile
define i32 @watched_write(i32 %x) {
  %slot = alloca i32
  store volatile i32 %x, ptr %slot
  %value = load i32, ptr %slot
  ret i32 %value
}
