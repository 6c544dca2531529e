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

; `lea` cannot subtract a value.
; CHECK-LABEL: @difference:
define i32 @difference(i32 %a, i32 %b) {
  %b4 = shl i32 %b, 2
  %ab = sub i32 %a, %b4
  %r = add i32 %ab, 5
  ret i32 %r
}

; Without `disjoint`, an `or` is no sum: the two may have bits in common.
; HAZARD: flags
; CHECK-LABEL: @overlaid:
define i32 @overlaid(i32 %a, i32 %b) {
  %b2 = shl i32 %b, 1
  %ab = or i32 %a, %b2
  %r = add i32 %ab, 5
  ret i32 %r
}

; Only one of two shifts can be the scale.
; CHECK-LABEL: @two_shifts:
define i32 @two_shifts(i32 %a, i32 %b) {
  %a2 = shl i32 %a, 1
  %b4 = shl i32 %b, 2
  %r = add i32 %a2, %b4
  ret i32 %r
}

; This sum wraps around at 32 bits before it is extended.
; HAZARD: width
; CHECK-LABEL: @extended:
define i64 @extended(i32 %a, i64 %b) {
  %less = add i32 %a, -5
  %long = zext i32 %less to i64
  %ab = add i64 %long, %b
  %r = add i64 %ab, 7
  ret i64 %r
}

; A shift by too much is poison. That does no harm if it is not chosen, but it must compile.
; HAZARD: poison
; CHECK-LABEL: @too_far:
define i32 @too_far(i32 %a, i1 %c) {
  %down = shl i32 %a, -1
  %up = shl i32 %a, 256
  %sum = add i32 %a, %down
  %all = add i32 %sum, %up
  %r = select i1 %c, i32 %a, i32 %all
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
