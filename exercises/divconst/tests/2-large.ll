@format = private constant [6 x i8] c"%llu\0A\00"

declare i32 @printf(ptr, ...)

; 200 goes into a byte once or not at all. Its bits could also be read as -56.
; HAZARD: signedness
; CHECK-LABEL: @byte(
; CHECK-NOT: {{div|rem}}
define i8 @byte(i8 %x) {
  %q = udiv i8 %x, 200
  ret i8 %q
}

; The quotient is 1 for just one dividend.
; CHECK-LABEL: @all_ones(
; CHECK-NOT: {{div|rem}}
define i32 @all_ones(i32 %x) {
  %q = udiv i32 %x, 4294967295
  ret i32 %q
}

; A search for this magic number would overflow a `u128`.
; CHECK-LABEL: @nearly_all(
; CHECK-NOT: {{div|rem}}
define i64 @nearly_all(i64 %x) {
  %q = udiv i64 %x, 18446744073709551614
  ret i64 %q
}

; Prints the result of each for a hard dividend.
; CHECK-LABEL: @main(
define i32 @main() {
  %byte = call i8 @byte(i8 199)
  %byte.wide = zext i8 %byte to i64
  call i32 (ptr, ...) @printf(ptr @format, i64 %byte.wide)
  %all_ones = call i32 @all_ones(i32 4294967294)
  %all_ones.wide = zext i32 %all_ones to i64
  call i32 (ptr, ...) @printf(ptr @format, i64 %all_ones.wide)
  %nearly_all = call i64 @nearly_all(i64 18446744073709551613)
  call i32 (ptr, ...) @printf(ptr @format, i64 %nearly_all)
  ret i32 0
}
