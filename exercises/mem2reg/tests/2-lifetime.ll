declare void @llvm.lifetime.start.p0(ptr)
declare void @llvm.lifetime.end.p0(ptr)

; Lifetime markers look like calls, but are no escape. They go with the slot.
; CHECK-LABEL: @scoped(
; CHECK-NOT: {{alloca|load|store|call}}
; CHECK: ret i32 %x
define i32 @scoped(i32 %x) {
  %slot = alloca i32
  %unused = alloca i64
  call void @llvm.lifetime.start.p0(ptr %slot)
  store i32 %x, ptr %slot
  %value = load i32, ptr %slot
  call void @llvm.lifetime.end.p0(ptr %slot)
  ret i32 %value
}

; A marker leaves `undef` in the slot, which a mask cleans away. Poison would stay.
; HAZARD: undef
; CHECK-LABEL: @fresh_scope(
; CHECK-NOT: {{alloca|load|store|call}}
define i8 @fresh_scope() {
  %slot = alloca i8
  call void @llvm.lifetime.start.p0(ptr %slot)
  %old = load i8, ptr %slot
  %set = or i8 %old, -1
  call void @llvm.lifetime.end.p0(ptr %slot)
  ret i8 %set
}
