@format = private constant [6 x i8] c"%llu\0A\00"

declare i32 @printf(ptr, ...)

; The multiplier 2863311531 fits in 32 bits, so one product and one shift are enough.
; CHECK-LABEL: @third(
; CHECK-NOT: {{div|add|sub}}
define i32 @third(i32 %x) {
  %q = udiv i32 %x, 3
  ret i32 %q
}

; The same with 3435973837. A shift of 32, 33 or 34 is not enough.
; CHECK-LABEL: @tenth(
; CHECK-NOT: {{div|add|sub}}
define i32 @tenth(i32 %x) {
  %q = udiv i32 %x, 10
  ret i32 %q
}

; Prints the result of each for a hard dividend.
; CHECK-LABEL: @main(
define i32 @main() {
  %third = call i32 @third(i32 4294967294)
  %third.wide = zext i32 %third to i64
  call i32 (ptr, ...) @printf(ptr @format, i64 %third.wide)
  %tenth = call i32 @tenth(i32 4294967289)
  %tenth.wide = zext i32 %tenth to i64
  call i32 (ptr, ...) @printf(ptr @format, i64 %tenth.wide)
  ret i32 0
}
