declare void @fill(ptr)

; The callee may write the slot.
; HAZARD: escape
define i32 @passed() {
  %slot = alloca i32
  store i32 1, ptr %slot
  call void @fill(ptr %slot)
  %value = load i32, ptr %slot
  ret i32 %value
}

; An address that is computed from the slot's reaches it too. The other slot can still go.
; HAZARD: escape
; CHECK-LABEL: @derived(
; CHECK-NOT: {{(alloca|load|store) i16}}
; CHECK: ret i16
define i16 @derived(i1 %c, i16 %x) {
  %kept = alloca i8
  %other = alloca i8
  %free = alloca i16
  store i16 %x, ptr %free
  store i8 1, ptr %kept
  %either = select i1 %c, ptr %kept, ptr %other
  store i8 2, ptr %either
  %byte = load i8, ptr %kept
  %wide = zext i8 %byte to i16
  %value = load i16, ptr %free
  %sum = add i16 %wide, %value
  ret i16 %sum
}

; The second byte is written through a `getelementptr`.
; HAZARD: offset
; CHECK-LABEL: @second_byte(
define i16 @second_byte(i16 %x) {
  %slot = alloca i16
  store i16 %x, ptr %slot
  %high = getelementptr i8, ptr %slot, i64 1
  store i8 7, ptr %high
  %value = load i16, ptr %slot
  ret i16 %value
}

; Not every intrinsic is a lifetime marker. One writes the first slot, and one reads the second.
; CHECK-LABEL: @filled_and_copied(
define i8 @filled_and_copied(ptr %to, i8 %x) {
  %filled = alloca i8
  %copied = alloca i8
  store i8 1, ptr %filled
  store i8 %x, ptr %copied
  call void @llvm.memset.p0.i64(ptr %filled, i8 2, i64 1, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %copied, i64 1, i1 false)
  %value = load i8, ptr %filled
  ret i8 %value
}

declare void @take(ptr byval(i32))

; The callee cannot change the slot, but the call reads it.
; HAZARD: byval
; CHECK-LABEL: @by_value(
define void @by_value(i32 %x) {
  %slot = alloca i32
  store i32 %x, ptr %slot
  call void @take(ptr byval(i32) %slot)
  ret void
}

; The address travels in a struct, and comes back under another name.
; HAZARD: escape, aggregate
; CHECK-LABEL: @wrapped(
define i8 @wrapped() {
  %slot = alloca i8
  store i8 1, ptr %slot
  %box = insertvalue { ptr } poison, ptr %slot, 0
  %alias = extractvalue { ptr } %box, 0
  store i8 2, ptr %alias
  %value = load i8, ptr %slot
  ret i8 %value
}
