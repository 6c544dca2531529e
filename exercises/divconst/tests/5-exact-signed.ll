@format = private constant [6 x i8] c"%lld\0A\00"

declare i32 @printf(ptr, ...)

; The difference of two pointers to 24-byte structs, which may be negative.
; CHECK-LABEL: @elements(
; CHECK-NOT: {{div|zext|sext}}
define i64 @elements(i64 %x) {
  %q = sdiv exact i64 %x, 24
  ret i64 %q
}

; The odd part of -12 is -3.
; CHECK-LABEL: @negative(
; CHECK-NOT: {{div|zext|sext}}
define i32 @negative(i32 %x) {
  %q = sdiv exact i32 %x, -12
  ret i32 %q
}

; The odd part of -128 is -1.
; CHECK-LABEL: @most_negative(
; CHECK-NOT: {{div|zext|sext}}
define i8 @most_negative(i8 %x) {
  %q = sdiv exact i8 %x, -128
  ret i8 %q
}

; Prints the result of each for a hard dividend.
; CHECK-LABEL: @main(
define i32 @main() {
  %elements = call i64 @elements(i64 -9223372036854775800)
  call i32 (ptr, ...) @printf(ptr @format, i64 %elements)
  %negative = call i32 @negative(i32 -2147483640)
  %negative.wide = sext i32 %negative to i64
  call i32 (ptr, ...) @printf(ptr @format, i64 %negative.wide)
  %most_negative = call i8 @most_negative(i8 -128)
  %most_negative.wide = sext i8 %most_negative to i64
  call i32 (ptr, ...) @printf(ptr @format, i64 %most_negative.wide)
  ret i32 0
}
