@int = private constant [4 x i8] c"%d\0A\00"
@long = private constant [5 x i8] c"%ld\0A\00"

; No optimizer has run, so this can happen.
; CHECK-LABEL: @times_0:
define i32 @times_0(i32 %x) {
  %r = mul i32 %x, 0
  ret i32 %r
}

; And so can this.
; CHECK-LABEL: @times_1:
define i32 @times_1(i32 %x) {
  %r = mul i32 %x, 1
  ret i32 %r
}

; A negative factor.
; CHECK-LABEL: @times_minus_7:
define i32 @times_minus_7(i32 %x) {
  %r = mul i32 %x, -7
  ret i32 %r
}

; The result wraps around.
; CHECK-LABEL: @times_127:
define i8 @times_127(i8 %x) {
  %r = mul i8 %x, 127
  ret i8 %r
}

; This factor is not 5, though its low 32 bits are.
; CHECK-LABEL: @times_4294967301:
define i64 @times_4294967301(i64 %x) {
  %r = mul i64 %x, 4294967301
  ret i64 %r
}

; This would take many steps, and `imul` is faster.
; CHECK-LABEL: @times_1234567:
; CHECK: imul
define i32 @times_1234567(i32 %x) {
  %r = mul i32 %x, 1234567
  ret i32 %r
}

; CHECK-LABEL: @main:
define i32 @main() {
  %r0 = call i32 @times_0(i32 -123)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r0)
  %r1 = call i32 @times_1(i32 -123)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r1)
  %r2 = call i32 @times_minus_7(i32 -123)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r2)
  %r3 = call i8 @times_127(i8 -123)
  %w3 = zext i8 %r3 to i32
  call i32 (ptr, ...) @printf(ptr @int, i32 %w3)
  %r4 = call i64 @times_4294967301(i64 -123)
  call i32 (ptr, ...) @printf(ptr @long, i64 %r4)
  %r5 = call i32 @times_1234567(i32 3)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r5)
  ret i32 0
}

declare i32 @printf(ptr, ...)
