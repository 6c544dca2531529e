@format = private constant [6 x i8] c"%llu\0A\00"

declare i32 @printf(ptr, ...)

; A multiple of 3 needs one product, in its own width.
; CHECK-LABEL: @third(
; CHECK-NOT: {{div|zext|sext}}
define i32 @third(i32 %x) {
  %q = udiv exact i32 %x, 3
  ret i32 %q
}

; An even number has no inverse, so the two goes first.
; CHECK-LABEL: @tenth(
; CHECK-NOT: {{div|zext|sext}}
define i16 @tenth(i16 %x) {
  %q = udiv exact i16 %x, 10
  ret i16 %q
}

; All 64 bits of the inverse must be right.
; CHECK-LABEL: @weeks(
; CHECK-NOT: {{div|zext|sext}}
define i64 @weeks(i64 %x) {
  %q = udiv exact i64 %x, 7
  ret i64 %q
}

; Prints the result of each for a hard dividend.
; CHECK-LABEL: @main(
define i32 @main() {
  %third = call i32 @third(i32 4294967295)
  %third.wide = zext i32 %third to i64
  call i32 (ptr, ...) @printf(ptr @format, i64 %third.wide)
  %tenth = call i16 @tenth(i16 65530)
  %tenth.wide = zext i16 %tenth to i64
  call i32 (ptr, ...) @printf(ptr @format, i64 %tenth.wide)
  %weeks = call i64 @weeks(i64 18446744073709551614)
  call i32 (ptr, ...) @printf(ptr @format, i64 %weeks)
  ret i32 0
}

; Without `exact`, the inverse is of no use, even for the same divisor.
; HAZARD: flags
; CHECK-LABEL: @no_promise(
; CHECK-NOT: {{div|rem}}
define i8 @no_promise(i8 %x) {
  %q = udiv i8 %x, 24
  ret i8 %q
}

; The product with the inverse wraps around, so it can have neither `nuw` nor `nsw`.
; HAZARD: flags, poison
; CHECK-LABEL: @wraps(
; CHECK-NOT: {{div|rem}}
define i9 @wraps(i9 %x) {
  %q = udiv exact i9 %x, 6
  ret i9 %q
}
