@format = private constant [6 x i8] c"%llu\0A\00"

declare i32 @printf(ptr, ...)

; What is left when the tens are taken away.
; CHECK-LABEL: @last_digit(
; CHECK-NOT: {{div|rem}}
define i32 @last_digit(i32 %x) {
  %r = urem i32 %x, 10
  ret i32 %r
}

; The quotient needs the extra step.
; CHECK-LABEL: @weekday(
; CHECK-NOT: {{div|rem}}
define i64 @weekday(i64 %x) {
  %r = urem i64 %x, 7
  ret i64 %r
}

; The divisor is not negative, whatever its top bit.
; CHECK-LABEL: @large(
; CHECK-NOT: {{div|rem}}
define i8 @large(i8 %x) {
  %r = urem i8 %x, 200
  ret i8 %r
}

; Prints the result of each for a hard dividend.
; CHECK-LABEL: @main(
define i32 @main() {
  %last_digit = call i32 @last_digit(i32 4294967289)
  %last_digit.wide = zext i32 %last_digit to i64
  call i32 (ptr, ...) @printf(ptr @format, i64 %last_digit.wide)
  %weekday = call i64 @weekday(i64 18446744073709551613)
  call i32 (ptr, ...) @printf(ptr @format, i64 %weekday)
  %large = call i8 @large(i8 199)
  %large.wide = zext i8 %large to i64
  call i32 (ptr, ...) @printf(ptr @format, i64 %large.wide)
  ret i32 0
}

; A remainder reads the dividend twice. If that is `undef`, only a `freeze` makes the two agree.
; HAZARD: undef
; CHECK-LABEL: @unwritten(
; CHECK: freeze
; CHECK-NOT: {{div|rem}}
define i32 @unwritten(ptr %p) {
  %x = load i32, ptr %p
  %r = urem i32 %x, 10
  ret i32 %r
}
