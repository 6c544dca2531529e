@format = private constant [6 x i8] c"%llu\0A\00"

declare i32 @printf(ptr, ...)

; The product has 128 bits.
; CHECK-LABEL: @tenth(
; CHECK-NOT: {{div|add|sub}}
define i64 @tenth(i64 %x) {
  %q = udiv i64 %x, 10
  ret i64 %q
}

; This multiplier has its top bit set, and is still a positive number.
; CHECK-LABEL: @third(
; CHECK-NOT: {{div|add|sub}}
define i64 @third(i64 %x) {
  %q = udiv i64 %x, 3
  ret i64 %q
}

; A larger divisor needs a longer shift.
; CHECK-LABEL: @days(
; CHECK-NOT: {{div|add|sub}}
define i64 @days(i64 %x) {
  %q = udiv i64 %x, 86400
  ret i64 %q
}

; Prints the result of each for a hard dividend.
; CHECK-LABEL: @main(
define i32 @main() {
  %tenth = call i64 @tenth(i64 18446744073709551609)
  call i32 (ptr, ...) @printf(ptr @format, i64 %tenth)
  %third = call i64 @third(i64 18446744073709551614)
  call i32 (ptr, ...) @printf(ptr @format, i64 %third)
  %days = call i64 @days(i64 18446744073709526399)
  call i32 (ptr, ...) @printf(ptr @format, i64 %days)
  ret i32 0
}
