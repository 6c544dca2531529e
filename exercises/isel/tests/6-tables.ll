@products = global [8 x i64] zeroinitializer

; Each of these takes one step.
; CHECK-LABEL: @one_step:
; CHECK-NOT: imul
define void @one_step(i32 %x) {
  %by2 = mul i32 %x, 2
  store i32 %by2, ptr @products
  %by3 = mul i32 %x, 3
  store i32 %by3, ptr getelementptr (i32, ptr @products, i64 1)
  %by4 = mul i32 %x, 4
  store i32 %by4, ptr getelementptr (i32, ptr @products, i64 2)
  %by8 = mul i32 %x, 8
  store i32 %by8, ptr getelementptr (i32, ptr @products, i64 3)
  %by9 = mul i32 %x, 9
  store i32 %by9, ptr getelementptr (i32, ptr @products, i64 4)
  %by1024 = mul i32 %x, 1024
  store i32 %by1024, ptr getelementptr (i32, ptr @products, i64 5)
  ret void
}

; Each is 3, 5 or 9, times one of those.
; CHECK-LABEL: @two_steps:
; CHECK-NOT: imul
define void @two_steps(i32 %x) {
  %by6 = mul i32 %x, 6
  store i32 %by6, ptr @products
  %by15 = mul i32 %x, 15
  store i32 %by15, ptr getelementptr (i32, ptr @products, i64 1)
  %by24 = mul i32 %x, 24
  store i32 %by24, ptr getelementptr (i32, ptr @products, i64 2)
  %by25 = mul i32 %x, 25
  store i32 %by25, ptr getelementptr (i32, ptr @products, i64 3)
  %by27 = mul i32 %x, 27
  store i32 %by27, ptr getelementptr (i32, ptr @products, i64 4)
  %by40 = mul i32 %x, 40
  store i32 %by40, ptr getelementptr (i32, ptr @products, i64 5)
  %by72 = mul i32 %x, 72
  store i32 %by72, ptr getelementptr (i32, ptr @products, i64 6)
  %by81 = mul i32 %x, 81
  store i32 %by81, ptr getelementptr (i32, ptr @products, i64 7)
  ret void
}

; Each is a power of two, less 1 or 2.
; CHECK-LABEL: @nearly_powers:
; CHECK-NOT: imul
define void @nearly_powers(i32 %x) {
  %by14 = mul i32 %x, 14
  store i32 %by14, ptr @products
  %by31 = mul i32 %x, 31
  store i32 %by31, ptr getelementptr (i32, ptr @products, i64 1)
  %by62 = mul i32 %x, 62
  store i32 %by62, ptr getelementptr (i32, ptr @products, i64 2)
  %by127 = mul i32 %x, 127
  store i32 %by127, ptr getelementptr (i32, ptr @products, i64 3)
  %by254 = mul i32 %x, 254
  store i32 %by254, ptr getelementptr (i32, ptr @products, i64 4)
  ret void
}

; These are near the cheap factors. Build them or decline, but get them right.
; CHECK-LABEL: @near_misses:
define void @near_misses(i32 %x) {
  %by11 = mul i32 %x, 11
  store i32 %by11, ptr @products
  %by13 = mul i32 %x, 13
  store i32 %by13, ptr getelementptr (i32, ptr @products, i64 1)
  %by17 = mul i32 %x, 17
  store i32 %by17, ptr getelementptr (i32, ptr @products, i64 2)
  %by21 = mul i32 %x, 21
  store i32 %by21, ptr getelementptr (i32, ptr @products, i64 3)
  %by28 = mul i32 %x, 28
  store i32 %by28, ptr getelementptr (i32, ptr @products, i64 4)
  %by29 = mul i32 %x, 29
  store i32 %by29, ptr getelementptr (i32, ptr @products, i64 5)
  %by33 = mul i32 %x, 33
  store i32 %by33, ptr getelementptr (i32, ptr @products, i64 6)
  %by75 = mul i32 %x, 75
  store i32 %by75, ptr getelementptr (i32, ptr @products, i64 7)
  ret void
}

; So it is with negative factors.
; HAZARD: signedness
; CHECK-LABEL: @negative:
define void @negative(i64 %x) {
  %by_minus_1 = mul i64 %x, -1
  store i64 %by_minus_1, ptr @products
  %by_minus_2 = mul i64 %x, -2
  store i64 %by_minus_2, ptr getelementptr (i64, ptr @products, i64 1)
  %by_minus_3 = mul i64 %x, -3
  store i64 %by_minus_3, ptr getelementptr (i64, ptr @products, i64 2)
  %by_minus_8 = mul i64 %x, -8
  store i64 %by_minus_8, ptr getelementptr (i64, ptr @products, i64 3)
  %by_minus_4294967291 = mul i64 %x, -4294967291
  store i64 %by_minus_4294967291, ptr getelementptr (i64, ptr @products, i64 4)
  %by_minus_9223372036854775808 = mul i64 %x, -9223372036854775808
  store i64 %by_minus_9223372036854775808, ptr getelementptr (i64, ptr @products, i64 5)
  ret void
}

; These are at the edge of what 32 bits hold.
; HAZARD: width
; CHECK-LABEL: @large:
define void @large(i64 %x) {
  %by1610612736 = mul i64 %x, 1610612736
  store i64 %by1610612736, ptr @products
  %by2147483646 = mul i64 %x, 2147483646
  store i64 %by2147483646, ptr getelementptr (i64, ptr @products, i64 1)
  %by2147483647 = mul i64 %x, 2147483647
  store i64 %by2147483647, ptr getelementptr (i64, ptr @products, i64 2)
  %by2147483648 = mul i64 %x, 2147483648
  store i64 %by2147483648, ptr getelementptr (i64, ptr @products, i64 3)
  %by4294967294 = mul i64 %x, 4294967294
  store i64 %by4294967294, ptr getelementptr (i64, ptr @products, i64 4)
  %by4294967295 = mul i64 %x, 4294967295
  store i64 %by4294967295, ptr getelementptr (i64, ptr @products, i64 5)
  %by4294967296 = mul i64 %x, 4294967296
  store i64 %by4294967296, ptr getelementptr (i64, ptr @products, i64 6)
  ret void
}
