; Two pointers with a number between them. One field is two steps away, and one is loaded twice.
; CHECK-LABEL: define {{.*}}@mix(
; CHECK-NOT: ptr
define internal i8 @mix(ptr %p, i8 %x, ptr %q) {
  %row = getelementptr [2 x i8], ptr %p, i64 1
  %cell = getelementptr i8, ptr %row, i64 1
  %a = load i8, ptr %cell
  %b = load i8, ptr %p
  %c = load i8, ptr %q
  %again = load i8, ptr %q
  %ab = sub i8 %a, %b
  %abc = mul i8 %ab, %c
  %abcx = sub i8 %abc, %x
  %all = xor i8 %abcx, %again
  ret i8 %all
}

; CHECK-LABEL: define {{.*}}@caller(
define i8 @caller(ptr %p, i8 %x, ptr %q) {
  %mixed = call i8 @mix(ptr %p, i8 %x, ptr %q)
  ret i8 %mixed
}

; CHECK-LABEL: define {{.*}}@overlapping(
define internal i16 @overlapping(ptr %p) {
  %whole = load i16, ptr %p, align 1
  %low = load i8, ptr %p
  %before = getelementptr i8, ptr %p, i64 -1
  %tag = load i8, ptr %before
  %bytes = sub i8 %low, %tag
  %wide = zext i8 %bytes to i16
  %all = add i16 %whole, %wide
  ret i16 %all
}

; Each offset and type is a part of its own, and an offset may be negative.
; HAZARD: offset
; CHECK-LABEL: define {{.*}}@reads_around(
define i16 @reads_around(ptr %p) {
  %inside = getelementptr i8, ptr %p, i64 1
  %result = call i16 @overlapping(ptr %inside)
  ret i16 %result
}
