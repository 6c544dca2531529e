@format = private constant [6 x i8] c"%lld\0A\00"

declare i32 @printf(ptr, ...)

; The quotient changes sign with the divisor.
; CHECK-LABEL: @third(
; CHECK-NOT: {{div|rem}}
define i32 @third(i32 %x) {
  %q = sdiv i32 %x, -3
  ret i32 %q
}

; -8 is no power of two, but its size is.
; CHECK-LABEL: @eighth(
; CHECK-NOT: {{div|rem}}
define i16 @eighth(i16 %x) {
  %q = sdiv i16 %x, -8
  ret i16 %q
}

; The size of this divisor does not fit in its type.
; HAZARD: signedness, width
; CHECK-LABEL: @most_negative(
; CHECK-NOT: {{div|rem}}
define i64 @most_negative(i64 %x) {
  %q = sdiv i64 %x, -9223372036854775808
  ret i64 %q
}

; Prints the result of each for a hard dividend.
; CHECK-LABEL: @main(
define i32 @main() {
  %third = call i32 @third(i32 -2147483645)
  %third.wide = sext i32 %third to i64
  call i32 (ptr, ...) @printf(ptr @format, i64 %third.wide)
  %eighth = call i16 @eighth(i16 -32767)
  %eighth.wide = sext i16 %eighth to i64
  call i32 (ptr, ...) @printf(ptr @format, i64 %eighth.wide)
  %most_negative = call i64 @most_negative(i64 -9223372036854775808)
  call i32 (ptr, ...) @printf(ptr @format, i64 %most_negative)
  ret i32 0
}

; The sign bit is where the width says, even if no register has that width.
; HAZARD: width, signedness
; CHECK-LABEL: @odd_width(
; CHECK-NOT: {{div|rem}}
define i9 @odd_width(i9 %x) {
  %q = sdiv i9 %x, -7
  ret i9 %q
}
