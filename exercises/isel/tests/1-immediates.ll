@row = global [8 x i32] [i32 3, i32 1, i32 4, i32 1, i32 5, i32 9, i32 2, i32 6]
@int = private constant [4 x i8] c"%d\0A\00"
@long = private constant [5 x i8] c"%ld\0A\00"

; The number goes in the instruction, and needs no register.
; CHECK-LABEL: @flip:
; CHECK: xorl $1000,
define i32 @flip(i32 %x) {
  %r = xor i32 %x, 1000
  ret i32 %r
}

; So does a negative one, and one on the left of an operation that commutes.
; CHECK-LABEL: @fill:
; CHECK: orq $-256,
define i64 @fill(i64 %x) {
  %r = or i64 -256, %x
  ret i64 %r
}

; A store takes an immediate too.
; CHECK-LABEL: @reset:
; CHECK: movl $7, (
define void @reset(ptr %p) {
  store i32 7, ptr %p
  ret void
}

; `null` is the number 0.
; CHECK-LABEL: @unlink:
; CHECK: movq $0, (
define void @unlink(ptr %p) {
  store ptr null, ptr %p
  ret void
}

; An `i1` that is true is 1, and never -1.
; HAZARD: width
; CHECK-LABEL: @differs:
define i32 @differs(i1 %a) {
  %b = xor i1 %a, true
  %r = zext i1 %b to i32
  ret i32 %r
}

; CHECK-LABEL: @main:
define i32 @main() {
  %r0 = call i32 @flip(i32 77)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r0)
  %r1 = call i64 @fill(i64 5)
  call i32 (ptr, ...) @printf(ptr @long, i64 %r1)
  call void @unlink(ptr @row)
  call void @reset(ptr @row)
  %r4 = load i64, ptr @row
  call i32 (ptr, ...) @printf(ptr @long, i64 %r4)
  %r5 = call i32 @differs(i1 true)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r5)
  %r6 = call i32 @differs(i1 false)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r6)
  ret i32 0
}

declare i32 @printf(ptr, ...)
