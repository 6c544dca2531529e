; `udiv` at 16, 32 and 64 bits. The grader tries the hardest dividends for each divisor.

; Small divisors of 16 bits.
; Element N of the result is `%rN`.
; CHECK-LABEL: @small16(
; CHECK-NOT: {{div|rem}}
define [12 x i16] @small16(i16 noundef %x) {
  %r0 = udiv i16 %x, 3
  %a0 = insertvalue [12 x i16] zeroinitializer, i16 %r0, 0
  %r1 = udiv i16 %x, 5
  %a1 = insertvalue [12 x i16] %a0, i16 %r1, 1
  %r2 = udiv i16 %x, 6
  %a2 = insertvalue [12 x i16] %a1, i16 %r2, 2
  %r3 = udiv i16 %x, 7
  %a3 = insertvalue [12 x i16] %a2, i16 %r3, 3
  %r4 = udiv i16 %x, 9
  %a4 = insertvalue [12 x i16] %a3, i16 %r4, 4
  %r5 = udiv i16 %x, 10
  %a5 = insertvalue [12 x i16] %a4, i16 %r5, 5
  %r6 = udiv i16 %x, 11
  %a6 = insertvalue [12 x i16] %a5, i16 %r6, 6
  %r7 = udiv i16 %x, 12
  %a7 = insertvalue [12 x i16] %a6, i16 %r7, 7
  %r8 = udiv i16 %x, 13
  %a8 = insertvalue [12 x i16] %a7, i16 %r8, 8
  %r9 = udiv i16 %x, 14
  %a9 = insertvalue [12 x i16] %a8, i16 %r9, 9
  %r10 = udiv i16 %x, 19
  %a10 = insertvalue [12 x i16] %a9, i16 %r10, 10
  %r11 = udiv i16 %x, 21
  %a11 = insertvalue [12 x i16] %a10, i16 %r11, 11
  ret [12 x i16] %a11
}

; Larger ones that programs really use.
; Element N of the result is `%rN`.
; CHECK-LABEL: @everyday16(
; CHECK-NOT: {{div|rem}}
define [11 x i16] @everyday16(i16 noundef %x) {
  %r0 = udiv i16 %x, 25
  %a0 = insertvalue [11 x i16] zeroinitializer, i16 %r0, 0
  %r1 = udiv i16 %x, 28
  %a1 = insertvalue [11 x i16] %a0, i16 %r1, 1
  %r2 = udiv i16 %x, 60
  %a2 = insertvalue [11 x i16] %a1, i16 %r2, 2
  %r3 = udiv i16 %x, 100
  %a3 = insertvalue [11 x i16] %a2, i16 %r3, 3
  %r4 = udiv i16 %x, 125
  %a4 = insertvalue [11 x i16] %a3, i16 %r4, 4
  %r5 = udiv i16 %x, 127
  %a5 = insertvalue [11 x i16] %a4, i16 %r5, 5
  %r6 = udiv i16 %x, 255
  %a6 = insertvalue [11 x i16] %a5, i16 %r6, 6
  %r7 = udiv i16 %x, 641
  %a7 = insertvalue [11 x i16] %a6, i16 %r7, 7
  %r8 = udiv i16 %x, 1000
  %a8 = insertvalue [11 x i16] %a7, i16 %r8, 8
  %r9 = udiv i16 %x, 3600
  %a9 = insertvalue [11 x i16] %a8, i16 %r9, 9
  %r10 = udiv i16 %x, 10000
  %a10 = insertvalue [11 x i16] %a9, i16 %r10, 10
  ret [11 x i16] %a10
}

; Divisors near powers of two.
; Element N of the result is `%rN`.
; CHECK-LABEL: @edges16(
; CHECK-NOT: {{div|rem}}
define [13 x i16] @edges16(i16 noundef %x) {
  %r0 = udiv i16 %x, 255
  %a0 = insertvalue [13 x i16] zeroinitializer, i16 %r0, 0
  %r1 = udiv i16 %x, 257
  %a1 = insertvalue [13 x i16] %a0, i16 %r1, 1
  %r2 = udiv i16 %x, 16383
  %a2 = insertvalue [13 x i16] %a1, i16 %r2, 2
  %r3 = udiv i16 %x, 16385
  %a3 = insertvalue [13 x i16] %a2, i16 %r3, 3
  %r4 = udiv i16 %x, 10922
  %a4 = insertvalue [13 x i16] %a3, i16 %r4, 4
  %r5 = udiv i16 %x, 32766
  %a5 = insertvalue [13 x i16] %a4, i16 %r5, 5
  %r6 = udiv i16 %x, 32767
  %a6 = insertvalue [13 x i16] %a5, i16 %r6, 6
  %r7 = udiv i16 %x, 32768
  %a7 = insertvalue [13 x i16] %a6, i16 %r7, 7
  %r8 = udiv i16 %x, 32769
  %a8 = insertvalue [13 x i16] %a7, i16 %r8, 8
  %r9 = udiv i16 %x, 49152
  %a9 = insertvalue [13 x i16] %a8, i16 %r9, 9
  %r10 = udiv i16 %x, 65533
  %a10 = insertvalue [13 x i16] %a9, i16 %r10, 10
  %r11 = udiv i16 %x, 65534
  %a11 = insertvalue [13 x i16] %a10, i16 %r11, 11
  %r12 = udiv i16 %x, 65535
  %a12 = insertvalue [13 x i16] %a11, i16 %r12, 12
  ret [13 x i16] %a12
}

; For each of these, a shift one too small is wrong for just one dividend: the largest `q*d - 1`.
; Element N of the result is `%rN`.
; CHECK-LABEL: @narrow_miss16(
; CHECK-NOT: {{div|rem}}
define [6 x i16] @narrow_miss16(i16 noundef %x) {
  %r0 = udiv i16 %x, 1045
  %a0 = insertvalue [6 x i16] zeroinitializer, i16 %r0, 0
  %r1 = udiv i16 %x, 1805
  %a1 = insertvalue [6 x i16] %a0, i16 %r1, 1
  %r2 = udiv i16 %x, 2333
  %a2 = insertvalue [6 x i16] %a1, i16 %r2, 2
  %r3 = udiv i16 %x, 3333
  %a3 = insertvalue [6 x i16] %a2, i16 %r3, 3
  %r4 = udiv i16 %x, 3507
  %a4 = insertvalue [6 x i16] %a3, i16 %r4, 4
  %r5 = udiv i16 %x, 3863
  %a5 = insertvalue [6 x i16] %a4, i16 %r5, 5
  ret [6 x i16] %a5
}

; Small divisors of 32 bits.
; Element N of the result is `%rN`.
; CHECK-LABEL: @small32(
; CHECK-NOT: {{div|rem}}
define [12 x i32] @small32(i32 noundef %x) {
  %r0 = udiv i32 %x, 3
  %a0 = insertvalue [12 x i32] zeroinitializer, i32 %r0, 0
  %r1 = udiv i32 %x, 5
  %a1 = insertvalue [12 x i32] %a0, i32 %r1, 1
  %r2 = udiv i32 %x, 6
  %a2 = insertvalue [12 x i32] %a1, i32 %r2, 2
  %r3 = udiv i32 %x, 7
  %a3 = insertvalue [12 x i32] %a2, i32 %r3, 3
  %r4 = udiv i32 %x, 9
  %a4 = insertvalue [12 x i32] %a3, i32 %r4, 4
  %r5 = udiv i32 %x, 10
  %a5 = insertvalue [12 x i32] %a4, i32 %r5, 5
  %r6 = udiv i32 %x, 11
  %a6 = insertvalue [12 x i32] %a5, i32 %r6, 6
  %r7 = udiv i32 %x, 12
  %a7 = insertvalue [12 x i32] %a6, i32 %r7, 7
  %r8 = udiv i32 %x, 13
  %a8 = insertvalue [12 x i32] %a7, i32 %r8, 8
  %r9 = udiv i32 %x, 14
  %a9 = insertvalue [12 x i32] %a8, i32 %r9, 9
  %r10 = udiv i32 %x, 19
  %a10 = insertvalue [12 x i32] %a9, i32 %r10, 10
  %r11 = udiv i32 %x, 21
  %a11 = insertvalue [12 x i32] %a10, i32 %r11, 11
  ret [12 x i32] %a11
}

; Larger ones that programs really use.
; Element N of the result is `%rN`.
; CHECK-LABEL: @everyday32(
; CHECK-NOT: {{div|rem}}
define [14 x i32] @everyday32(i32 noundef %x) {
  %r0 = udiv i32 %x, 25
  %a0 = insertvalue [14 x i32] zeroinitializer, i32 %r0, 0
  %r1 = udiv i32 %x, 28
  %a1 = insertvalue [14 x i32] %a0, i32 %r1, 1
  %r2 = udiv i32 %x, 60
  %a2 = insertvalue [14 x i32] %a1, i32 %r2, 2
  %r3 = udiv i32 %x, 100
  %a3 = insertvalue [14 x i32] %a2, i32 %r3, 3
  %r4 = udiv i32 %x, 125
  %a4 = insertvalue [14 x i32] %a3, i32 %r4, 4
  %r5 = udiv i32 %x, 127
  %a5 = insertvalue [14 x i32] %a4, i32 %r5, 5
  %r6 = udiv i32 %x, 255
  %a6 = insertvalue [14 x i32] %a5, i32 %r6, 6
  %r7 = udiv i32 %x, 641
  %a7 = insertvalue [14 x i32] %a6, i32 %r7, 7
  %r8 = udiv i32 %x, 1000
  %a8 = insertvalue [14 x i32] %a7, i32 %r8, 8
  %r9 = udiv i32 %x, 3600
  %a9 = insertvalue [14 x i32] %a8, i32 %r9, 9
  %r10 = udiv i32 %x, 10000
  %a10 = insertvalue [14 x i32] %a9, i32 %r10, 10
  %r11 = udiv i32 %x, 86400
  %a11 = insertvalue [14 x i32] %a10, i32 %r11, 11
  %r12 = udiv i32 %x, 1000000
  %a12 = insertvalue [14 x i32] %a11, i32 %r12, 12
  %r13 = udiv i32 %x, 1000000007
  %a13 = insertvalue [14 x i32] %a12, i32 %r13, 13
  ret [14 x i32] %a13
}

; Divisors near powers of two.
; Element N of the result is `%rN`.
; CHECK-LABEL: @edges32(
; CHECK-NOT: {{div|rem}}
define [13 x i32] @edges32(i32 noundef %x) {
  %r0 = udiv i32 %x, 65535
  %a0 = insertvalue [13 x i32] zeroinitializer, i32 %r0, 0
  %r1 = udiv i32 %x, 65537
  %a1 = insertvalue [13 x i32] %a0, i32 %r1, 1
  %r2 = udiv i32 %x, 1073741823
  %a2 = insertvalue [13 x i32] %a1, i32 %r2, 2
  %r3 = udiv i32 %x, 1073741825
  %a3 = insertvalue [13 x i32] %a2, i32 %r3, 3
  %r4 = udiv i32 %x, 715827882
  %a4 = insertvalue [13 x i32] %a3, i32 %r4, 4
  %r5 = udiv i32 %x, 2147483646
  %a5 = insertvalue [13 x i32] %a4, i32 %r5, 5
  %r6 = udiv i32 %x, 2147483647
  %a6 = insertvalue [13 x i32] %a5, i32 %r6, 6
  %r7 = udiv i32 %x, 2147483648
  %a7 = insertvalue [13 x i32] %a6, i32 %r7, 7
  %r8 = udiv i32 %x, 2147483649
  %a8 = insertvalue [13 x i32] %a7, i32 %r8, 8
  %r9 = udiv i32 %x, 3221225472
  %a9 = insertvalue [13 x i32] %a8, i32 %r9, 9
  %r10 = udiv i32 %x, 4294967293
  %a10 = insertvalue [13 x i32] %a9, i32 %r10, 10
  %r11 = udiv i32 %x, 4294967294
  %a11 = insertvalue [13 x i32] %a10, i32 %r11, 11
  %r12 = udiv i32 %x, 4294967295
  %a12 = insertvalue [13 x i32] %a11, i32 %r12, 12
  ret [13 x i32] %a12
}

; For each of these, a shift one too small is wrong for just one dividend: the largest `q*d - 1`.
; Element N of the result is `%rN`.
; CHECK-LABEL: @narrow_miss32(
; CHECK-NOT: {{div|rem}}
define [6 x i32] @narrow_miss32(i32 noundef %x) {
  %r0 = udiv i32 %x, 73617173
  %a0 = insertvalue [6 x i32] zeroinitializer, i32 %r0, 0
  %r1 = udiv i32 %x, 112692675
  %a1 = insertvalue [6 x i32] %a0, i32 %r1, 1
  %r2 = udiv i32 %x, 155300643
  %a2 = insertvalue [6 x i32] %a1, i32 %r2, 2
  %r3 = udiv i32 %x, 193525223
  %a3 = insertvalue [6 x i32] %a2, i32 %r3, 3
  %r4 = udiv i32 %x, 211167039
  %a4 = insertvalue [6 x i32] %a3, i32 %r4, 4
  %r5 = udiv i32 %x, 227218879
  %a5 = insertvalue [6 x i32] %a4, i32 %r5, 5
  ret [6 x i32] %a5
}

; Small divisors of 64 bits.
; Element N of the result is `%rN`.
; CHECK-LABEL: @small64(
; CHECK-NOT: {{div|rem}}
define [12 x i64] @small64(i64 noundef %x) {
  %r0 = udiv i64 %x, 3
  %a0 = insertvalue [12 x i64] zeroinitializer, i64 %r0, 0
  %r1 = udiv i64 %x, 5
  %a1 = insertvalue [12 x i64] %a0, i64 %r1, 1
  %r2 = udiv i64 %x, 6
  %a2 = insertvalue [12 x i64] %a1, i64 %r2, 2
  %r3 = udiv i64 %x, 7
  %a3 = insertvalue [12 x i64] %a2, i64 %r3, 3
  %r4 = udiv i64 %x, 9
  %a4 = insertvalue [12 x i64] %a3, i64 %r4, 4
  %r5 = udiv i64 %x, 10
  %a5 = insertvalue [12 x i64] %a4, i64 %r5, 5
  %r6 = udiv i64 %x, 11
  %a6 = insertvalue [12 x i64] %a5, i64 %r6, 6
  %r7 = udiv i64 %x, 12
  %a7 = insertvalue [12 x i64] %a6, i64 %r7, 7
  %r8 = udiv i64 %x, 13
  %a8 = insertvalue [12 x i64] %a7, i64 %r8, 8
  %r9 = udiv i64 %x, 14
  %a9 = insertvalue [12 x i64] %a8, i64 %r9, 9
  %r10 = udiv i64 %x, 19
  %a10 = insertvalue [12 x i64] %a9, i64 %r10, 10
  %r11 = udiv i64 %x, 21
  %a11 = insertvalue [12 x i64] %a10, i64 %r11, 11
  ret [12 x i64] %a11
}

; Larger ones that programs really use.
; Element N of the result is `%rN`.
; CHECK-LABEL: @everyday64(
; CHECK-NOT: {{div|rem}}
define [14 x i64] @everyday64(i64 noundef %x) {
  %r0 = udiv i64 %x, 25
  %a0 = insertvalue [14 x i64] zeroinitializer, i64 %r0, 0
  %r1 = udiv i64 %x, 28
  %a1 = insertvalue [14 x i64] %a0, i64 %r1, 1
  %r2 = udiv i64 %x, 60
  %a2 = insertvalue [14 x i64] %a1, i64 %r2, 2
  %r3 = udiv i64 %x, 100
  %a3 = insertvalue [14 x i64] %a2, i64 %r3, 3
  %r4 = udiv i64 %x, 125
  %a4 = insertvalue [14 x i64] %a3, i64 %r4, 4
  %r5 = udiv i64 %x, 127
  %a5 = insertvalue [14 x i64] %a4, i64 %r5, 5
  %r6 = udiv i64 %x, 255
  %a6 = insertvalue [14 x i64] %a5, i64 %r6, 6
  %r7 = udiv i64 %x, 641
  %a7 = insertvalue [14 x i64] %a6, i64 %r7, 7
  %r8 = udiv i64 %x, 1000
  %a8 = insertvalue [14 x i64] %a7, i64 %r8, 8
  %r9 = udiv i64 %x, 3600
  %a9 = insertvalue [14 x i64] %a8, i64 %r9, 9
  %r10 = udiv i64 %x, 10000
  %a10 = insertvalue [14 x i64] %a9, i64 %r10, 10
  %r11 = udiv i64 %x, 86400
  %a11 = insertvalue [14 x i64] %a10, i64 %r11, 11
  %r12 = udiv i64 %x, 1000000
  %a12 = insertvalue [14 x i64] %a11, i64 %r12, 12
  %r13 = udiv i64 %x, 1000000007
  %a13 = insertvalue [14 x i64] %a12, i64 %r13, 13
  ret [14 x i64] %a13
}

; Divisors near powers of two.
; Element N of the result is `%rN`.
; CHECK-LABEL: @edges64(
; CHECK-NOT: {{div|rem}}
define [13 x i64] @edges64(i64 noundef %x) {
  %r0 = udiv i64 %x, 4294967295
  %a0 = insertvalue [13 x i64] zeroinitializer, i64 %r0, 0
  %r1 = udiv i64 %x, 4294967297
  %a1 = insertvalue [13 x i64] %a0, i64 %r1, 1
  %r2 = udiv i64 %x, 4611686018427387903
  %a2 = insertvalue [13 x i64] %a1, i64 %r2, 2
  %r3 = udiv i64 %x, 4611686018427387905
  %a3 = insertvalue [13 x i64] %a2, i64 %r3, 3
  %r4 = udiv i64 %x, 3074457345618258602
  %a4 = insertvalue [13 x i64] %a3, i64 %r4, 4
  %r5 = udiv i64 %x, 9223372036854775806
  %a5 = insertvalue [13 x i64] %a4, i64 %r5, 5
  %r6 = udiv i64 %x, 9223372036854775807
  %a6 = insertvalue [13 x i64] %a5, i64 %r6, 6
  %r7 = udiv i64 %x, 9223372036854775808
  %a7 = insertvalue [13 x i64] %a6, i64 %r7, 7
  %r8 = udiv i64 %x, 9223372036854775809
  %a8 = insertvalue [13 x i64] %a7, i64 %r8, 8
  %r9 = udiv i64 %x, 13835058055282163712
  %a9 = insertvalue [13 x i64] %a8, i64 %r9, 9
  %r10 = udiv i64 %x, 18446744073709551613
  %a10 = insertvalue [13 x i64] %a9, i64 %r10, 10
  %r11 = udiv i64 %x, 18446744073709551614
  %a11 = insertvalue [13 x i64] %a10, i64 %r11, 11
  %r12 = udiv i64 %x, 18446744073709551615
  %a12 = insertvalue [13 x i64] %a11, i64 %r12, 12
  ret [13 x i64] %a12
}

; For each of these, a shift one too small is wrong for just one dividend: the largest `q*d - 1`.
; Element N of the result is `%rN`.
; CHECK-LABEL: @narrow_miss64(
; CHECK-NOT: {{div|rem}}
define [6 x i64] @narrow_miss64(i64 noundef %x) {
  %r0 = udiv i64 %x, 216654229873371467
  %a0 = insertvalue [6 x i64] zeroinitializer, i64 %r0, 0
  %r1 = udiv i64 %x, 680321296246246959
  %a1 = insertvalue [6 x i64] %a0, i64 %r1, 1
  %r2 = udiv i64 %x, 802552499641537905
  %a2 = insertvalue [6 x i64] %a1, i64 %r2, 2
  %r3 = udiv i64 %x, 957299705553826805
  %a3 = insertvalue [6 x i64] %a2, i64 %r3, 3
  %r4 = udiv i64 %x, 1075135127618852353
  %a4 = insertvalue [6 x i64] %a3, i64 %r4, 4
  %r5 = udiv i64 %x, 1122712562098727243
  %a5 = insertvalue [6 x i64] %a4, i64 %r5, 5
  ret [6 x i64] %a5
}
