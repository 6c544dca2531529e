; `urem` at 16, 32 and 64 bits. The grader tries the hardest dividends for each divisor.

; Small, large and extreme divisors of 16 bits.
; Element N of the result is `%rN`.
; CHECK-LABEL: @mixed16(
; CHECK-NOT: {{div|rem}}
define [14 x i16] @mixed16(i16 noundef %x) {
  %r0 = urem i16 %x, 1
  %a0 = insertvalue [14 x i16] zeroinitializer, i16 %r0, 0
  %r1 = urem i16 %x, 7
  %a1 = insertvalue [14 x i16] %a0, i16 %r1, 1
  %r2 = urem i16 %x, 10
  %a2 = insertvalue [14 x i16] %a1, i16 %r2, 2
  %r3 = urem i16 %x, 14
  %a3 = insertvalue [14 x i16] %a2, i16 %r3, 3
  %r4 = urem i16 %x, 16
  %a4 = insertvalue [14 x i16] %a3, i16 %r4, 4
  %r5 = urem i16 %x, 1000
  %a5 = insertvalue [14 x i16] %a4, i16 %r5, 5
  %r6 = urem i16 %x, 32766
  %a6 = insertvalue [14 x i16] %a5, i16 %r6, 6
  %r7 = urem i16 %x, 32767
  %a7 = insertvalue [14 x i16] %a6, i16 %r7, 7
  %r8 = urem i16 %x, 32768
  %a8 = insertvalue [14 x i16] %a7, i16 %r8, 8
  %r9 = urem i16 %x, 32769
  %a9 = insertvalue [14 x i16] %a8, i16 %r9, 9
  %r10 = urem i16 %x, 49152
  %a10 = insertvalue [14 x i16] %a9, i16 %r10, 10
  %r11 = urem i16 %x, 65533
  %a11 = insertvalue [14 x i16] %a10, i16 %r11, 11
  %r12 = urem i16 %x, 65534
  %a12 = insertvalue [14 x i16] %a11, i16 %r12, 12
  %r13 = urem i16 %x, 65535
  %a13 = insertvalue [14 x i16] %a12, i16 %r13, 13
  ret [14 x i16] %a13
}

; Small, large and extreme divisors of 32 bits.
; Element N of the result is `%rN`.
; CHECK-LABEL: @mixed32(
; CHECK-NOT: {{div|rem}}
define [14 x i32] @mixed32(i32 noundef %x) {
  %r0 = urem i32 %x, 1
  %a0 = insertvalue [14 x i32] zeroinitializer, i32 %r0, 0
  %r1 = urem i32 %x, 7
  %a1 = insertvalue [14 x i32] %a0, i32 %r1, 1
  %r2 = urem i32 %x, 10
  %a2 = insertvalue [14 x i32] %a1, i32 %r2, 2
  %r3 = urem i32 %x, 14
  %a3 = insertvalue [14 x i32] %a2, i32 %r3, 3
  %r4 = urem i32 %x, 16
  %a4 = insertvalue [14 x i32] %a3, i32 %r4, 4
  %r5 = urem i32 %x, 1000
  %a5 = insertvalue [14 x i32] %a4, i32 %r5, 5
  %r6 = urem i32 %x, 2147483646
  %a6 = insertvalue [14 x i32] %a5, i32 %r6, 6
  %r7 = urem i32 %x, 2147483647
  %a7 = insertvalue [14 x i32] %a6, i32 %r7, 7
  %r8 = urem i32 %x, 2147483648
  %a8 = insertvalue [14 x i32] %a7, i32 %r8, 8
  %r9 = urem i32 %x, 2147483649
  %a9 = insertvalue [14 x i32] %a8, i32 %r9, 9
  %r10 = urem i32 %x, 3221225472
  %a10 = insertvalue [14 x i32] %a9, i32 %r10, 10
  %r11 = urem i32 %x, 4294967293
  %a11 = insertvalue [14 x i32] %a10, i32 %r11, 11
  %r12 = urem i32 %x, 4294967294
  %a12 = insertvalue [14 x i32] %a11, i32 %r12, 12
  %r13 = urem i32 %x, 4294967295
  %a13 = insertvalue [14 x i32] %a12, i32 %r13, 13
  ret [14 x i32] %a13
}

; Small, large and extreme divisors of 64 bits.
; Element N of the result is `%rN`.
; CHECK-LABEL: @mixed64(
; CHECK-NOT: {{div|rem}}
define [14 x i64] @mixed64(i64 noundef %x) {
  %r0 = urem i64 %x, 1
  %a0 = insertvalue [14 x i64] zeroinitializer, i64 %r0, 0
  %r1 = urem i64 %x, 7
  %a1 = insertvalue [14 x i64] %a0, i64 %r1, 1
  %r2 = urem i64 %x, 10
  %a2 = insertvalue [14 x i64] %a1, i64 %r2, 2
  %r3 = urem i64 %x, 14
  %a3 = insertvalue [14 x i64] %a2, i64 %r3, 3
  %r4 = urem i64 %x, 16
  %a4 = insertvalue [14 x i64] %a3, i64 %r4, 4
  %r5 = urem i64 %x, 1000
  %a5 = insertvalue [14 x i64] %a4, i64 %r5, 5
  %r6 = urem i64 %x, 9223372036854775806
  %a6 = insertvalue [14 x i64] %a5, i64 %r6, 6
  %r7 = urem i64 %x, 9223372036854775807
  %a7 = insertvalue [14 x i64] %a6, i64 %r7, 7
  %r8 = urem i64 %x, 9223372036854775808
  %a8 = insertvalue [14 x i64] %a7, i64 %r8, 8
  %r9 = urem i64 %x, 9223372036854775809
  %a9 = insertvalue [14 x i64] %a8, i64 %r9, 9
  %r10 = urem i64 %x, 13835058055282163712
  %a10 = insertvalue [14 x i64] %a9, i64 %r10, 10
  %r11 = urem i64 %x, 18446744073709551613
  %a11 = insertvalue [14 x i64] %a10, i64 %r11, 11
  %r12 = urem i64 %x, 18446744073709551614
  %a12 = insertvalue [14 x i64] %a11, i64 %r12, 12
  %r13 = urem i64 %x, 18446744073709551615
  %a13 = insertvalue [14 x i64] %a12, i64 %r13, 13
  ret [14 x i64] %a13
}
