@row = global [8 x i32] [i32 3, i32 1, i32 4, i32 1, i32 5, i32 9, i32 2, i32 6]
@bytes = global [5 x i8] zeroinitializer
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

; Each test has its own mirror image, and `eq` is its own.
; CHECK-LABEL: @mirrored_unsigned:
define void @mirrored_unsigned(i8 %x) {
  %eq = icmp eq i8 5, %x
  %eq.byte = zext i1 %eq to i8
  store i8 %eq.byte, ptr @bytes
  %ult = icmp ult i8 5, %x
  %ult.byte = zext i1 %ult to i8
  store i8 %ult.byte, ptr getelementptr (i8, ptr @bytes, i64 1)
  %ule = icmp ule i8 5, %x
  %ule.byte = zext i1 %ule to i8
  store i8 %ule.byte, ptr getelementptr (i8, ptr @bytes, i64 2)
  %ugt = icmp ugt i8 5, %x
  %ugt.byte = zext i1 %ugt to i8
  store i8 %ugt.byte, ptr getelementptr (i8, ptr @bytes, i64 3)
  %uge = icmp uge i8 5, %x
  %uge.byte = zext i1 %uge to i8
  store i8 %uge.byte, ptr getelementptr (i8, ptr @bytes, i64 4)
  ret void
}

; So it is with the signed ones, and `ne`.
; HAZARD: signedness
; CHECK-LABEL: @mirrored_signed:
define void @mirrored_signed(i8 %x) {
  %ne = icmp ne i8 5, %x
  %ne.byte = zext i1 %ne to i8
  store i8 %ne.byte, ptr @bytes
  %slt = icmp slt i8 5, %x
  %slt.byte = zext i1 %slt to i8
  store i8 %slt.byte, ptr getelementptr (i8, ptr @bytes, i64 1)
  %sle = icmp sle i8 5, %x
  %sle.byte = zext i1 %sle to i8
  store i8 %sle.byte, ptr getelementptr (i8, ptr @bytes, i64 2)
  %sgt = icmp sgt i8 5, %x
  %sgt.byte = zext i1 %sgt to i8
  store i8 %sgt.byte, ptr getelementptr (i8, ptr @bytes, i64 3)
  %sge = icmp sge i8 5, %x
  %sge.byte = zext i1 %sge to i8
  store i8 %sge.byte, ptr getelementptr (i8, ptr @bytes, i64 4)
  ret void
}

; Memory may be on the right. If it is moved to the left, the test must be mirrored.
; CHECK-LABEL: @right_in_memory:
define i32 @right_in_memory(i8 %x, ptr %p, i32 %a, i32 %b) {
  %y = load i8, ptr %p
  %holds = icmp ult i8 %x, %y
  %r = select i1 %holds, i32 %a, i32 %b
  ret i32 %r
}

; The number goes to the right, although it is no immediate there.
; CHECK-LABEL: @wide_left:
define i32 @wide_left(ptr %p, i32 %a, i32 %b) {
  %x = load i64, ptr %p
  %holds = icmp slt i64 2147483648, %x
  %r = select i1 %holds, i32 %a, i32 %b
  ret i32 %r
}

; As a signed number, an `i1` that is true is less than one that is false.
; HAZARD: width
; CHECK-LABEL: @bits:
define i32 @bits(i1 %x, i1 %y, i32 %a, i32 %b) {
  %holds = icmp slt i1 %x, %y
  %r = select i1 %holds, i32 %a, i32 %b
  ret i32 %r
}

; The store comes between, so `cmp` must not read memory.
; CHECK-LABEL: @changed:
define i32 @changed(ptr %p, i32 %a, i32 %b) {
  %x = load i8, ptr %p
  store i8 -1, ptr %p
  %holds = icmp slt i8 %x, 2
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
