@format = private constant [6 x i8] c"%llu\0A\00"

declare i32 @printf(ptr, ...)

; Eight bits: small enough to check by hand.
; CHECK-LABEL: @fifth(
; CHECK-NOT: {{div|add|sub}}
define i8 @fifth(i8 %x) {
  %q = udiv i8 %x, 5
  ret i8 %q
}

; Sixteen bits.
; CHECK-LABEL: @minutes(
; CHECK-NOT: {{div|add|sub}}
define i16 @minutes(i16 %x) {
  %q = udiv i16 %x, 60
  ret i16 %q
}

; A width that no register has.
; HAZARD: width
; CHECK-LABEL: @pixels(
; CHECK-NOT: {{div|add|sub}}
define i24 @pixels(i24 %x) {
  %q = udiv i24 %x, 3
  ret i24 %q
}

; Prints the result of each for a hard dividend.
; CHECK-LABEL: @main(
define i32 @main() {
  %fifth = call i8 @fifth(i8 254)
  %fifth.wide = zext i8 %fifth to i64
  call i32 (ptr, ...) @printf(ptr @format, i64 %fifth.wide)
  %minutes = call i16 @minutes(i16 65519)
  %minutes.wide = zext i16 %minutes to i64
  call i32 (ptr, ...) @printf(ptr @format, i64 %minutes.wide)
  %pixels = call i24 @pixels(i24 16777214)
  %pixels.wide = zext i24 %pixels to i64
  call i32 (ptr, ...) @printf(ptr @format, i64 %pixels.wide)
  ret i32 0
}
