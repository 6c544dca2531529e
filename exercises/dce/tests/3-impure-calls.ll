declare i32 @search(i32) memory(none) nounwind
declare i32 @fill(ptr) memory(argmem: write) willreturn nounwind

; @search touches no memory, but it might never return. Without the call, this function would.
; HAZARD: no-return
; CHECK-LABEL: @may_not_return(
; CHECK: call i32 @search
define void @may_not_return(i32 %x) {
  %found = call i32 @search(i32 %x)
  ret void
}

; @fill always returns, but it writes to the caller's memory.
; CHECK-LABEL: @writes(
; CHECK: call i32 @fill
define void @writes(ptr %buffer) {
  %count = call i32 @fill(ptr %buffer)
  ret void
}

declare i32 @validate(i32) memory(none) willreturn

; @validate writes nothing and does not run for ever, but it may throw.
; HAZARD: unwind
; CHECK-LABEL: @may_throw(
; CHECK: call i32 @validate
define void @may_throw(i32 %x) {
  %valid = call i32 @validate(i32 %x)
  ret void
}

declare i32 @draw() memory(inaccessiblemem: readwrite) willreturn nounwind

; @draw writes only memory that this module cannot reach, but the next call can tell.
; CHECK-LABEL: @second_draw(
; CHECK-COUNT-2: call i32 @draw
define i32 @second_draw() {
  %first = call i32 @draw()
  %second = call i32 @draw()
  ret i32 %second
}

declare void @make(ptr sret(i64)) memory(argmem: write) willreturn nounwind

; This call has no value for anything to use. Its result comes back through memory.
; HAZARD: sret
; CHECK-LABEL: @result_in_memory(
define i64 @result_in_memory() {
  %slot = alloca i64
  call void @make(ptr sret(i64) %slot)
  %result = load i64, ptr %slot
  ret i64 %result
}

; These bodies do nothing, but they promise nothing either, and the linker may pick others.
; HAZARD: weak, odr
; CHECK-LABEL: @hooks(
; CHECK: call void @hook
; CHECK: call void @shared_hook
define void @hooks() {
  call void @hook()
  call void @shared_hook()
  ret void
}

; CHECK-LABEL: define weak void @hook(
define weak void @hook() {
  ret void
}

; CHECK-LABEL: define linkonce_odr void @shared_hook(
define linkonce_odr void @shared_hook() {
  ret void
}
