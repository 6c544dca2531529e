; Which element is loaded is not known until the program runs.
define i32 @indexed(i1 %second) {
  %array = alloca [2 x i32]
  %last = getelementptr i32, ptr %array, i64 1
  store i32 10, ptr %array
  store i32 20, ptr %last
  %i = zext i1 %second to i64
  %p = getelementptr i32, ptr %array, i64 %i
  %x = load i32, ptr %p
  ret i32 %x
}

; A volatile access must stay an access.
; HAZARD: volatile
; CHECK-LABEL: @watched(
; CHECK: store volatile
define i32 @watched(i32 %v) {
  %slot = alloca [2 x i32]
  store volatile i32 %v, ptr %slot
  %x = load i32, ptr %slot
  ret i32 %x
}

; That goes for a load too.
; HAZARD: volatile
; CHECK-LABEL: @watched_read(
; CHECK: load volatile
define i32 @watched_read(i32 %v) {
  %slot = alloca [2 x i32]
  store i32 %v, ptr %slot
  %x = load volatile i32, ptr %slot
  ret i32 %x
}

; The first index is a constant, but the second is not.
; CHECK-LABEL: @inner_index(
define i8 @inner_index(i1 %second) {
  %array = alloca [2 x i8], align 2
  store i16 513, ptr %array
  %i = zext i1 %second to i64
  %p = getelementptr [2 x i8], ptr %array, i64 0, i64 %i
  %x = load i8, ptr %p
  ret i8 %x
}
