declare i32 @note(i32)
declare i32 @pure(i32) memory(none) nounwind willreturn

; Effects stay, and so does what they use. The plain load and the pure call go.
; HAZARD: volatile
; CHECK-LABEL: @effects(
; CHECK-NOT: {{load i32|call i32 @pure}}
; CHECK: ret void
define void @effects(ptr %p, i32 %x) {
  %unused = load i32, ptr %p
  %idle = call i32 @pure(i32 %unused)
  %watched = load volatile i32, ptr %p
  %twice = shl i32 %x, 1
  store i32 %twice, ptr %p
  %next = add i32 %x, 1
  %ignored = call i32 @note(i32 %next)
  ret void
}

declare void @may_throw() memory(none) willreturn
declare void @may_hang() memory(none) nounwind
declare void @writes(ptr) memory(argmem: write) nounwind willreturn

; Each call lacks just one of the three promises that would let it go.
; HAZARD: unwind, no-return
; CHECK-LABEL: @nearly_pure(
; CHECK: call void @may_throw
; CHECK: call void @may_hang
define void @nearly_pure(ptr %p) {
  call void @may_throw()
  call void @may_hang()
  call void @writes(ptr %p)
  ret void
}

; Nothing uses these, but another thread can tell that they ran.
; HAZARD: atomic
; CHECK-LABEL: @ordered(
; CHECK: load atomic
; CHECK: fence
define void @ordered(ptr %p) {
  %seen = load atomic i32, ptr %p acquire, align 4
  fence seq_cst
  ret void
}

; Intrinsics can write too, and each of their operands is needed.
; CHECK-LABEL: @fills(
define void @fills(ptr %p, i8 %x) {
  %second = getelementptr i8, ptr %p, i64 1
  %byte = add i8 %x, 1
  call void @llvm.memset.p0.i64(ptr %second, i8 %byte, i64 2, i1 false)
  ret void
}

; The callee is an operand like any other.
; HAZARD: indirect-call
; CHECK-LABEL: @through_pointer(
define void @through_pointer(i1 %c) {
  %callee = select i1 %c, ptr @may_throw, ptr @may_hang
  call void %callee()
  ret void
}

; CHECK-LABEL: @hook(
define weak void @hook() {
  ret void
}

; The body of @hook does nothing, but the linker may put another in its place.
; HAZARD: weak
; CHECK-LABEL: @calls_hook(
define void @calls_hook() {
  call void @hook()
  ret void
}

; No instruction uses the store, but the load reads what it wrote, under another name.
; HAZARD: escape
; CHECK-LABEL: @through_memory(
define i8 @through_memory(i1 %c, i8 %x) {
  %slot = alloca i8
  %other = alloca i8
  store i8 %x, ptr %slot
  store i8 0, ptr %other
  %either = select i1 %c, ptr %slot, ptr %other
  %value = load i8, ptr %either
  ret i8 %value
}

define internal i32 @second_of(i32 %count, ...) {
  %list = alloca [32 x i8], align 8
  call void @llvm.va_start.p0(ptr %list)
  %skipped = va_arg ptr %list, i32
  %second = va_arg ptr %list, i32
  call void @llvm.va_end.p0(ptr %list)
  ret i32 %second
}

; Nothing uses the first `va_arg` of @second_of, but it moves the list on.
; CHECK-LABEL: @skips_one(
define i32 @skips_one() {
  %result = call i32 (i32, ...) @second_of(i32 2, i32 10, i32 20)
  ret i32 %result
}

; `llvm.stackrestore` gives back each trip's slot. Without it, the stack would grow.
; HAZARD: late-alloca
; CHECK-LABEL: @each_trip(
; CHECK: call void @llvm.stackrestore
define void @each_trip(i2 %n) {
entry:
  br label %loop

loop:
  %i = phi i2 [ 0, %entry ], [ %next, %loop ]
  %top = call ptr @llvm.stacksave.p0()
  %slot = alloca i8
  call void @writes(ptr %slot)
  call void @llvm.stackrestore.p0(ptr %top)
  %next = add i2 %i, 1
  %more = icmp ult i2 %i, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}
