@row = global [8 x i32] [i32 3, i32 1, i32 4, i32 1, i32 5, i32 9, i32 2, i32 6]
@int = private constant [4 x i8] c"%d\0A\00"

; An immediate goes on the right, so `10 < x` becomes `x > 10`.
; CHECK-LABEL: @large:
; CHECK-NOT: {{ set}}
; CHECK: cmpl ${{1[01]}},
; CHECK-NOT: {{ set}}
define i32 @large(i32 %x, i32 %a, i32 %b) {
  %holds = icmp slt i32 10, %x
  %r = select i1 %holds, i32 %a, i32 %b
  ret i32 %r
}

; A byte in memory is compared where it is.
; CHECK-LABEL: @space:
; CHECK-NOT: {{ set}}
; CHECK: cmpb $32, (
; CHECK-NOT: {{ set}}
define i32 @space(ptr %p, i32 %a, i32 %b) {
  %c = load i8, ptr %p
  %holds = icmp eq i8 %c, 32
  %r = select i1 %holds, i32 %a, i32 %b
  ret i32 %r
}

; Only one of two operands can stay in memory.
; CHECK-LABEL: @lesser:
; CHECK-NOT: {{ set}}
define ptr @lesser(ptr %p, ptr %q) {
  %x = load i32, ptr %p
  %y = load i32, ptr %q
  %holds = icmp slt i32 %x, %y
  %r = select i1 %holds, ptr %p, ptr %q
  ret ptr %r
}

; The operands say how wide a comparison is.
; CHECK-LABEL: @beyond:
; CHECK-NOT: {{ set}}
define i32 @beyond(i64 %x, i64 %y, i32 %a, i32 %b) {
  %holds = icmp ugt i64 %x, %y
  %r = select i1 %holds, i32 %a, i32 %b
  ret i32 %r
}

; Both operands are numbers, as they may be when no optimizer has run.
; CHECK-LABEL: @known:
define i32 @known(i32 %a, i32 %b) {
  %holds = icmp ult i32 3, 5
  %r = select i1 %holds, i32 %a, i32 %b
  ret i32 %r
}

; CHECK-LABEL: @main:
define i32 @main() {
  %least = call ptr @lesser(ptr @row, ptr getelementptr (i32, ptr @row, i64 1))
  %r0 = call i32 @large(i32 10, i32 1, i32 0)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r0)
  %r1 = call i32 @large(i32 11, i32 1, i32 0)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r1)
  %r2 = call i32 @space(ptr @row, i32 1, i32 0)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r2)
  %r3 = load i32, ptr %least
  call i32 (ptr, ...) @printf(ptr @int, i32 %r3)
  %r4 = call i32 @beyond(i64 4294967296, i64 1, i32 1, i32 0)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r4)
  %r5 = call i32 @known(i32 1, i32 0)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r5)
  ret i32 0
}

declare i32 @printf(ptr, ...)
