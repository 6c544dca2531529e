; LLVM-MISCOMPILES: it just erases the markers, so the poison outlives its scope.

; A marker is a store of `undef`. The poison from the first scope does not reach the second.
; HAZARD: undef, poison
; CHECK-LABEL: @second_scope(
define i8 @second_scope() {
  %slot = alloca i8
  call void @llvm.lifetime.start.p0(ptr %slot)
  store i8 poison, ptr %slot
  call void @llvm.lifetime.end.p0(ptr %slot)
  call void @llvm.lifetime.start.p0(ptr %slot)
  %old = load i8, ptr %slot
  %none = and i8 %old, 0
  ret i8 %none
}
