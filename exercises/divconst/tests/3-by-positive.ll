@format = private constant [6 x i8] c"%lld\0A\00"

declare i32 @printf(ptr, ...)

; The shift rounds down, but -7 / 3 is -2.
; CHECK-LABEL: @third(
; CHECK-NOT: {{div|rem}}
define i32 @third(i32 %x) {
  %q = sdiv i32 %x, 3
  ret i32 %q
}

; The shift goes past the high half, so it must bring in the sign.
; CHECK-LABEL: @tenth(
; CHECK-NOT: {{div|rem}}
define i32 @tenth(i32 %x) {
  %q = sdiv i32 %x, 10
  ret i32 %q
}

; This multiplier fits in 32 bits only as an unsigned number.
; CHECK-LABEL: @weeks(
; CHECK-NOT: {{div|rem}}
define i32 @weeks(i32 %x) {
  %q = sdiv i32 %x, 7
  ret i32 %q
}

; Prints the result of each for a hard dividend.
; CHECK-LABEL: @main(
define i32 @main() {
  %third = call i32 @third(i32 -2147483645)
  %third.wide = sext i32 %third to i64
  call i32 (ptr, ...) @printf(ptr @format, i64 %third.wide)
  %tenth = call i32 @tenth(i32 -2147483639)
  %tenth.wide = sext i32 %tenth to i64
  call i32 (ptr, ...) @printf(ptr @format, i64 %tenth.wide)
  %weeks = call i32 @weeks(i32 -2147483645)
  %weeks.wide = sext i32 %weeks to i64
  call i32 (ptr, ...) @printf(ptr @format, i64 %weeks.wide)
  ret i32 0
}
