declare void @note(i32)

; There is no stack slot, so no callee can see one.
; CHECK-LABEL: @no_slots(
; CHECK: tail call void @note(
define void @no_slots(i32 %x) {
  call void @note(i32 %x)
  ret void
}

; The array is only stored to and loaded from. Its address stays here.
; CHECK-LABEL: @private_slot(
; CHECK: tail call void @note(
define void @private_slot(i32 %x) {
  %array = alloca [2 x i32], align 4
  %second = getelementptr i32, ptr %array, i64 1
  store i32 %x, ptr %second, align 4
  %value = load i32, ptr %second, align 4
  call void @note(i32 %value)
  ret void
}

; None of these uses keeps the address either. Every call gets the mark.
; CHECK-LABEL: define {{.*}}@harmless_uses(
; CHECK-COUNT-2: tail call void @note(
define i1 @harmless_uses(ptr %p) {
  %slot = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr %slot)
  call void @llvm.memset.p0.i64(ptr %slot, i8 0, i64 4, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %slot, i64 4, i1 false)
  call void @llvm.memmove.p0.p0.i64(ptr %slot, ptr %p, i64 4, i1 false)
  call void @note(i32 1)
  call void @note(i32 2)
  %null = icmp eq ptr %slot, null
  call void @llvm.lifetime.end.p0(ptr %slot)
  ret i1 %null
}

; `notail` forbids the mark.
; CHECK-LABEL: define {{.*}}@forbidden(
; CHECK: notail call void @note(
define void @forbidden(i32 %x) {
  notail call void @note(i32 %x)
  ret void
}
