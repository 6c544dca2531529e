@format = private constant [6 x i8] c"%llu\0A\00"

declare i32 @printf(ptr, ...)

; The multiplier is 293, which has nine bits.
; CHECK-LABEL: @byte(
; CHECK-NOT: {{div|rem}}
define i8 @byte(i8 %x) {
  %q = udiv i8 %x, 7
  ret i8 %q
}

; The multiplier has 33 bits, and the product would have 65.
; CHECK-LABEL: @weeks(
; CHECK-NOT: {{div|rem}}
define i32 @weeks(i32 %x) {
  %q = udiv i32 %x, 7
  ret i32 %q
}

; There is no wider type to escape to.
; CHECK-LABEL: @long_weeks(
; CHECK-NOT: {{div|rem}}
define i64 @long_weeks(i64 %x) {
  %q = udiv i64 %x, 7
  ret i64 %q
}

; Prints the result of each for a hard dividend.
; CHECK-LABEL: @main(
define i32 @main() {
  %byte = call i8 @byte(i8 251)
  %byte.wide = zext i8 %byte to i64
  call i32 (ptr, ...) @printf(ptr @format, i64 %byte.wide)
  %weeks = call i32 @weeks(i32 4294967291)
  %weeks.wide = zext i32 %weeks to i64
  call i32 (ptr, ...) @printf(ptr @format, i64 %weeks.wide)
  %long_weeks = call i64 @long_weeks(i64 18446744073709551613)
  call i32 (ptr, ...) @printf(ptr @format, i64 %long_weeks)
  ret i32 0
}

; A width that no register has.
; HAZARD: width
; CHECK-LABEL: @odd_width(
; CHECK-NOT: {{div|rem}}
define i33 @odd_width(i33 %x) {
  %q = udiv i33 %x, 21
  ret i33 %q
}
