@format = private constant [6 x i8] c"%lld\0A\00"

declare i32 @printf(ptr, ...)

; The result has the sign of the dividend: -17 % 10 is -7.
; CHECK-LABEL: @last_digit(
; CHECK-NOT: {{div|rem}}
define i32 @last_digit(i32 %x) {
  %r = srem i32 %x, 10
  ret i32 %r
}

; It does not have the sign of the divisor: 17 % -10 is 7.
; CHECK-LABEL: @negative(
; CHECK-NOT: {{div|rem}}
define i64 @negative(i64 %x) {
  %r = srem i64 %x, -10
  ret i64 %r
}

; So a mask is not enough, even for a power of two.
; CHECK-LABEL: @low_bits(
; CHECK-NOT: {{div|rem}}
define i16 @low_bits(i16 %x) {
  %r = srem i16 %x, 8
  ret i16 %r
}

; Prints the result of each for a hard dividend.
; CHECK-LABEL: @main(
define i32 @main() {
  %last_digit = call i32 @last_digit(i32 -2147483639)
  %last_digit.wide = sext i32 %last_digit to i64
  call i32 (ptr, ...) @printf(ptr @format, i64 %last_digit.wide)
  %negative = call i64 @negative(i64 -9223372036854775799)
  call i32 (ptr, ...) @printf(ptr @format, i64 %negative)
  %low_bits = call i16 @low_bits(i16 -32767)
  %low_bits.wide = sext i16 %low_bits to i64
  call i32 (ptr, ...) @printf(ptr @format, i64 %low_bits.wide)
  ret i32 0
}
