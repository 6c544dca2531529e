@row = global [8 x i32] [i32 3, i32 1, i32 4, i32 1, i32 5, i32 9, i32 2, i32 6]
@int = private constant [4 x i8] c"%d\0A\00"

; `*p += x` is one instruction.
; CHECK-LABEL: @bump:
; CHECK: addl %{{.*}}, (
define void @bump(ptr %p, i32 %x) {
  %old = load i32, ptr %p
  %new = add i32 %old, %x
  store i32 %new, ptr %p
  ret void
}

; The old value may be on the right of an operation that commutes.
; CHECK-LABEL: @mark:
; CHECK: orb %{{.*}}, 5(
define void @mark(ptr %p, i8 %bits) {
  %flags = getelementptr i8, ptr %p, i64 5
  %old = load i8, ptr %flags
  %new = or i8 %bits, %old
  store i8 %new, ptr %flags
  ret void
}

; Only one of two operands can stay in memory.
; CHECK-LABEL: @spend:
; CHECK: subl %{{.*}}, (
define void @spend(ptr %p, ptr %cost) {
  %old = load i32, ptr %p
  %x = load i32, ptr %cost
  %new = sub i32 %old, %x
  store i32 %new, ptr %p
  ret void
}

; `*p = x - *p` is not `*p -= x`.
; CHECK-LABEL: @reflect:
define void @reflect(ptr %p, i32 %x) {
  %old = load i32, ptr %p
  %new = sub i32 %x, %old
  store i32 %new, ptr %p
  ret void
}

; The result goes somewhere else.
; CHECK-LABEL: @next:
define void @next(ptr %to, ptr %from) {
  %old = load i32, ptr %from
  %new = add i32 %old, 1
  store i32 %new, ptr %to
  ret void
}

; x86 cannot multiply into memory.
; CHECK-LABEL: @scale:
define void @scale(ptr %p, i32 %x) {
  %old = load i32, ptr %p
  %new = mul i32 %old, %x
  store i32 %new, ptr %p
  ret void
}

; `*p &= x` is one instruction too.
; CHECK-LABEL: @keep:
; CHECK: andl %{{.*}}, (
define void @keep(ptr %p, i32 %x) {
  %old = load i32, ptr %p
  %new = and i32 %old, %x
  store i32 %new, ptr %p
  ret void
}

; So is `*p ^= 77`, with an immediate.
; CHECK-LABEL: @toggle:
; CHECK: xorl $77, (
define void @toggle(ptr %p) {
  %old = load i32, ptr %p
  %new = xor i32 %old, 77
  store i32 %new, ptr %p
  ret void
}

; `s.modify` has no shifts.
; CHECK-LABEL: @halve:
define void @halve(ptr %p) {
  %old = load i32, ptr %p
  %new = lshr i32 %old, 1
  store i32 %new, ptr %p
  ret void
}

; Not even to the left.
; CHECK-LABEL: @double:
define void @double(ptr %p) {
  %old = load i32, ptr %p
  %new = shl i32 %old, 2
  store i32 %new, ptr %p
  ret void
}

; A number that is no immediate needs a register here too.
; CHECK-LABEL: @grow:
define void @grow(ptr %p) {
  %old = load i64, ptr %p
  %new = add i64 %old, 2147483648
  store i64 %new, ptr %p
  ret void
}

; The two addresses differ only in their offsets.
; HAZARD: offset
; CHECK-LABEL: @neighbor:
define void @neighbor(ptr %p, i32 %x) {
  %from = getelementptr i32, ptr %p, i64 1
  %old = load i32, ptr %from
  %new = add i32 %x, %old
  store i32 %new, ptr %p
  ret void
}

; Both operands are loads, and it is the right one that is the old value.
; CHECK-LABEL: @gather:
define void @gather(ptr %p, ptr %q) {
  %x = load i32, ptr %q
  %old = load i32, ptr %p
  %new = add i32 %x, %old
  store i32 %new, ptr %p
  ret void
}

; CHECK-LABEL: @main:
define i32 @main() {
  call void @bump(ptr @row, i32 20)
  call void @spend(ptr @row, ptr getelementptr (i32, ptr @row, i64 2))
  call void @reflect(ptr @row, i32 100)
  call void @scale(ptr @row, i32 3)
  %r4 = load i32, ptr @row
  call i32 (ptr, ...) @printf(ptr @int, i32 %r4)
  call void @next(ptr getelementptr (i32, ptr @row, i64 1), ptr @row)
  call void @mark(ptr @row, i8 1)
  %r7 = load i32, ptr getelementptr (i32, ptr @row, i64 1)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r7)
  ret i32 0
}

declare i32 @printf(ptr, ...)
