@int = private constant [4 x i8] c"%d\0A\00"
@long = private constant [5 x i8] c"%ld\0A\00"

; A power of two is a shift.
; CHECK-LABEL: @times_16:
; CHECK-NOT: imul
define i32 @times_16(i32 %x) {
  %r = mul i32 %x, 16
  ret i32 %r
}

; `x + x*4` is one `lea`.
; CHECK-LABEL: @times_5:
; CHECK-NOT: imul
define i64 @times_5(i64 %x) {
  %r = mul i64 %x, 5
  ret i64 %r
}

; 10 is 5 times 2.
; CHECK-LABEL: @times_10:
; CHECK-NOT: imul
define i32 @times_10(i32 %x) {
  %r = mul i32 %x, 10
  ret i32 %r
}

; 45 is 5 times 9.
; CHECK-LABEL: @times_45:
; CHECK-NOT: imul
define i32 @times_45(i32 %x) {
  %r = mul i32 %x, 45
  ret i32 %r
}

; 7 is 8 less 1.
; CHECK-LABEL: @times_7:
; CHECK-NOT: imul
define i32 @times_7(i32 %x) {
  %r = mul i32 %x, 7
  ret i32 %r
}

; 30 is 32 less 2.
; CHECK-LABEL: @times_30:
; CHECK-NOT: imul
define i64 @times_30(i64 %x) {
  %r = mul i64 %x, 30
  ret i64 %r
}

; CHECK-LABEL: @main:
define i32 @main() {
  %r0 = call i32 @times_16(i32 -123)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r0)
  %r1 = call i64 @times_5(i64 -123)
  call i32 (ptr, ...) @printf(ptr @long, i64 %r1)
  %r2 = call i32 @times_10(i32 -123)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r2)
  %r3 = call i32 @times_45(i32 -123)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r3)
  %r4 = call i32 @times_7(i32 -123)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r4)
  %r5 = call i64 @times_30(i64 -123)
  call i32 (ptr, ...) @printf(ptr @long, i64 %r5)
  ret i32 0
}

declare i32 @printf(ptr, ...)
