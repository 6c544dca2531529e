@row = global [8 x i32] [i32 3, i32 1, i32 4, i32 1, i32 5, i32 9, i32 2, i32 6]
@int = private constant [4 x i8] c"%d\0A\00"
@long = private constant [5 x i8] c"%ld\0A\00"

; One `lea` does two additions.
; CHECK-LABEL: @three:
; CHECK-NOT: {{(add|shl)[lq] }}
; CHECK: lea
; CHECK-NOT: {{(add|shl|lea)[lq] }}
define i32 @three(i32 %a, i32 %b) {
  %ab = add i32 %a, %b
  %r = add i32 %ab, 5
  ret i32 %r
}

; Or a shift and an addition, whichever side the shift is on.
; CHECK-LABEL: @weigh:
; CHECK-NOT: {{(add|shl)[lq] }}
; CHECK: lea
; CHECK-NOT: {{(add|shl|lea)[lq] }}
define i64 @weigh(i64 %a, i64 %b) {
  %a8 = shl i64 %a, 3
  %r = add i64 %a8, %b
  ret i64 %r
}

; An address that is wanted as a value is a sum like any other.
; CHECK-LABEL: @member:
; CHECK-NOT: {{(add|shl)[lq] }}
; CHECK: lea
; CHECK-NOT: {{(add|shl|lea)[lq] }}
define ptr @member(ptr %pairs, i64 %i) {
  %r = getelementptr { i32, i32 }, ptr %pairs, i64 %i, i32 1
  ret ptr %r
}

; The low bits of a sum do not depend on the high bits of its parts.
; CHECK-LABEL: @narrow:
; CHECK-NOT: {{(add|shl)[lq] }}
; CHECK: lea
; CHECK-NOT: {{(add|shl|lea)[lq] }}
define i8 @narrow(i8 %a, i8 %b) {
  %b2 = shl i8 %b, 1
  %ab = add i8 %a, %b2
  %r = add i8 %ab, -100
  ret i8 %r
}

; A lone addition is better left to the given tile, which can fold a load into it.
; CHECK-LABEL: @plus:
; CHECK: addl (
define i32 @plus(i32 %a, ptr %p) {
  %b = load i32, ptr %p
  %r = add i32 %a, %b
  ret i32 %r
}

; CHECK-LABEL: @main:
define i32 @main() {
  %member = call ptr @member(ptr @row, i64 2)
  %r0 = call i32 @three(i32 2147483647, i32 1)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r0)
  %r1 = call i64 @weigh(i64 -3, i64 100)
  call i32 (ptr, ...) @printf(ptr @long, i64 %r1)
  %r2 = load i32, ptr %member
  call i32 (ptr, ...) @printf(ptr @int, i32 %r2)
  %r3 = call i8 @narrow(i8 100, i8 99)
  %w3 = zext i8 %r3 to i32
  call i32 (ptr, ...) @printf(ptr @int, i32 %w3)
  %r4 = call i32 @plus(i32 1, ptr @row)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r4)
  ret i32 0
}

declare i32 @printf(ptr, ...)
