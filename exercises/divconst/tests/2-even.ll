@format = private constant [6 x i8] c"%llu\0A\00"

declare i32 @printf(ptr, ...)

; 14 is as awkward as 7, but halving first spares the extra step.
; CHECK-LABEL: @fortnights(
; CHECK-NOT: {{div|add|sub}}
define i32 @fortnights(i32 %x) {
  %q = udiv i32 %x, 14
  ret i32 %q
}

; The same with two twos.
; CHECK-LABEL: @hundredths(
; CHECK-NOT: {{div|add|sub}}
define i64 @hundredths(i64 %x) {
  %q = udiv i64 %x, 100
  ret i64 %q
}

; Prints the result of each for a hard dividend.
; CHECK-LABEL: @main(
define i32 @main() {
  %fortnights = call i32 @fortnights(i32 4294967291)
  %fortnights.wide = zext i32 %fortnights to i64
  call i32 (ptr, ...) @printf(ptr @format, i64 %fortnights.wide)
  %hundredths = call i64 @hundredths(i64 18446744073709551599)
  call i32 (ptr, ...) @printf(ptr @format, i64 %hundredths)
  ret i32 0
}
