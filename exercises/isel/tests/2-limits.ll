@row = global [8 x i32] [i32 3, i32 1, i32 4, i32 1, i32 5, i32 9, i32 2, i32 6]
@int = private constant [4 x i8] c"%d\0A\00"

; There is no scale of 16.
; CHECK-LABEL: @quad:
define i32 @quad(ptr %a, i64 %i) {
  %p = getelementptr [4 x i32], ptr %a, i64 %i
  %r = load i32, ptr %p
  ret i32 %r
}

; Nor do a shift by 2 and a scale of 4 make one.
; CHECK-LABEL: @fourth:
define i32 @fourth(ptr %a, i64 %i) {
  %j = shl i64 %i, 2
  %p = getelementptr i32, ptr %a, i64 %j
  %r = load i32, ptr %p
  ret i32 %r
}

; A shift by 1 and a scale of 4 do make 8.
; CHECK-LABEL: @even:
define i32 @even(ptr %a, i64 %i) {
  %j = shl i64 %i, 1
  %p = getelementptr i32, ptr %a, i64 %j
  %r = load i32, ptr %p
  ret i32 %r
}

; An address has only one index.
; CHECK-LABEL: @cell:
define i32 @cell(ptr %grid, i64 %y, i64 %x) {
  %p = getelementptr [2 x i32], ptr %grid, i64 %y, i64 %x
  %r = load i32, ptr %p
  ret i32 %r
}

; Each offset fits in 32 bits, but their sum does not.
; HAZARD: offset
; CHECK-LABEL: @far:
define i32 @far(ptr %p, i64 %i) {
  %away = add i64 %i, -4000000000
  %a = getelementptr i8, ptr %p, i64 %away
  %b = getelementptr i8, ptr %a, i64 2000000000
  %c = getelementptr i8, ptr %b, i64 2000000000
  %r = load i32, ptr %c
  ret i32 %r
}

; The `add` wraps around at 8 bits, and an address does not.
; CHECK-LABEL: @wrapped:
define i32 @wrapped(ptr %a, i8 %i) {
  %j = add i8 %i, 2
  %k = zext i8 %j to i64
  %p = getelementptr i32, ptr %a, i64 %k
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @main:
define i32 @main() {
  %r0 = call i32 @quad(ptr @row, i64 1)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r0)
  %r1 = call i32 @fourth(ptr @row, i64 1)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r1)
  %r2 = call i32 @even(ptr @row, i64 3)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r2)
  %r3 = call i32 @cell(ptr @row, i64 2, i64 1)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r3)
  %r4 = call i32 @far(ptr @row, i64 8)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r4)
  %r5 = call i32 @wrapped(ptr @row, i8 -1)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r5)
  ret i32 0
}

declare i32 @printf(ptr, ...)
