declare void @use(ptr)

; The callee gets one element, and can reach the others from there.
; HAZARD: escape
define i32 @passed() {
  %array = alloca [2 x i32]
  %second = getelementptr i32, ptr %array, i64 1
  store i32 1, ptr %array
  call void @use(ptr %second)
  %x = load i32, ptr %array
  ret i32 %x
}

; In the first store the address is the value, and not the place.
; HAZARD: escape
define i64 @stored(ptr %box) {
  %slot = alloca i64
  store ptr %slot, ptr %box
  %back = load ptr, ptr %box
  store i64 5, ptr %back
  store ptr null, ptr %box
  %x = load i64, ptr %slot
  ret i64 %x
}

; The store goes through a `select`, and may or may not reach the slot.
; HAZARD: escape
; CHECK-LABEL: @selected(
define i8 @selected(i1 %c, ptr %other) {
  %slot = alloca [2 x i8]
  store i8 1, ptr %slot
  %either = select i1 %c, ptr %slot, ptr %other
  store i8 2, ptr %either
  %x = load i8, ptr %slot
  ret i8 %x
}

; The address travels in a vector of pointers.
; HAZARD: escape, vector
; CHECK-LABEL: @in_a_vector(
define i8 @in_a_vector() {
  %slot = alloca [2 x i8]
  store i8 1, ptr %slot
  %both = getelementptr i8, ptr %slot, <2 x i64> <i64 1, i64 0>
  %alias = extractelement <2 x ptr> %both, i32 1
  store i8 2, ptr %alias
  %x = load i8, ptr %slot
  ret i8 %x
}

; What is stored is the address of a field, and the place is in the slot itself.
; HAZARD: escape
; CHECK-LABEL: @own_field(
define ptr @own_field() {
  %slot = alloca [2 x ptr]
  %second = getelementptr ptr, ptr %slot, i64 1
  store ptr %second, ptr %second
  %alias = load ptr, ptr %second
  store ptr null, ptr %alias
  %x = load ptr, ptr %second
  ret ptr %x
}

declare void @take(ptr byval([2 x i8]))

; The callee cannot change the slot, but the call reads it.
; HAZARD: byval
; CHECK-LABEL: @by_value(
define void @by_value(i16 %x) {
  %slot = alloca [2 x i8], align 2
  store i16 %x, ptr %slot
  call void @take(ptr byval([2 x i8]) %slot)
  ret void
}
