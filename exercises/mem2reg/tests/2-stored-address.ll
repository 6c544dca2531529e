@shared = global ptr null

declare void @poke()

; Only loads and stores use %slot, and all of one type. But one stores its *address*.
; HAZARD: escape
define ptr @published() {
  %slot = alloca ptr
  store ptr null, ptr %slot
  store ptr %slot, ptr @shared
  call void @poke()
  store ptr null, ptr @shared
  %value = load ptr, ptr %slot
  ret ptr %value
}

; Once %pointer has been promoted, the address of %number is no longer stored anywhere.
; CHECK-LABEL: @through_pointer(
; CHECK-NOT: {{alloca|load|store}}
; CHECK: ret i32 %x
define i32 @through_pointer(i32 %x) {
  %number = alloca i32
  %pointer = alloca ptr
  store i32 0, ptr %number
  store ptr %number, ptr %pointer
  %address = load ptr, ptr %pointer
  store i32 %x, ptr %address
  %value = load i32, ptr %number
  ret i32 %value
}

; This store writes to the slot, but what it writes is the slot's own address.
; HAZARD: escape
; CHECK-LABEL: @own_address(
define ptr @own_address() {
  %slot = alloca ptr
  store ptr %slot, ptr %slot
  %alias = load ptr, ptr %slot
  store ptr null, ptr %alias
  %value = load ptr, ptr %slot
  ret ptr %value
}
