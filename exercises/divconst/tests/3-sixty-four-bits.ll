@format = private constant [6 x i8] c"%lld\0A\00"

declare i32 @printf(ptr, ...)

; The product has 128 bits, and a sign.
; CHECK-LABEL: @seconds(
; CHECK-NOT: {{div|rem}}
define i64 @seconds(i64 %x) {
  %q = sdiv i64 %x, 1000
  ret i64 %q
}

; This multiplier has its top bit set.
; CHECK-LABEL: @quarter_hours(
; CHECK-NOT: {{div|rem}}
define i64 @quarter_hours(i64 %x) {
  %q = sdiv i64 %x, 15
  ret i64 %q
}

; Prints the result of each for a hard dividend.
; CHECK-LABEL: @main(
define i32 @main() {
  %seconds = call i64 @seconds(i64 -9223372036854774999)
  call i32 (ptr, ...) @printf(ptr @format, i64 %seconds)
  %quarter_hours = call i64 @quarter_hours(i64 -9223372036854775799)
  call i32 (ptr, ...) @printf(ptr @format, i64 %quarter_hours)
  ret i32 0
}
