; Every 8-bit `sdiv exact` that is defined.

; Every multiple of -128 to -113. For other dividends the result is poison, and may be anything.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_minus128(
; CHECK-NOT: {{div|zext|sext}}
define [16 x i8] @from_minus128(i8 noundef %x) {
  %r0 = sdiv exact i8 %x, -128
  %a0 = insertvalue [16 x i8] zeroinitializer, i8 %r0, 0
  %r1 = sdiv exact i8 %x, -127
  %a1 = insertvalue [16 x i8] %a0, i8 %r1, 1
  %r2 = sdiv exact i8 %x, -126
  %a2 = insertvalue [16 x i8] %a1, i8 %r2, 2
  %r3 = sdiv exact i8 %x, -125
  %a3 = insertvalue [16 x i8] %a2, i8 %r3, 3
  %r4 = sdiv exact i8 %x, -124
  %a4 = insertvalue [16 x i8] %a3, i8 %r4, 4
  %r5 = sdiv exact i8 %x, -123
  %a5 = insertvalue [16 x i8] %a4, i8 %r5, 5
  %r6 = sdiv exact i8 %x, -122
  %a6 = insertvalue [16 x i8] %a5, i8 %r6, 6
  %r7 = sdiv exact i8 %x, -121
  %a7 = insertvalue [16 x i8] %a6, i8 %r7, 7
  %r8 = sdiv exact i8 %x, -120
  %a8 = insertvalue [16 x i8] %a7, i8 %r8, 8
  %r9 = sdiv exact i8 %x, -119
  %a9 = insertvalue [16 x i8] %a8, i8 %r9, 9
  %r10 = sdiv exact i8 %x, -118
  %a10 = insertvalue [16 x i8] %a9, i8 %r10, 10
  %r11 = sdiv exact i8 %x, -117
  %a11 = insertvalue [16 x i8] %a10, i8 %r11, 11
  %r12 = sdiv exact i8 %x, -116
  %a12 = insertvalue [16 x i8] %a11, i8 %r12, 12
  %r13 = sdiv exact i8 %x, -115
  %a13 = insertvalue [16 x i8] %a12, i8 %r13, 13
  %r14 = sdiv exact i8 %x, -114
  %a14 = insertvalue [16 x i8] %a13, i8 %r14, 14
  %r15 = sdiv exact i8 %x, -113
  %a15 = insertvalue [16 x i8] %a14, i8 %r15, 15
  ret [16 x i8] %a15
}

; Every multiple of -112 to -97. For other dividends the result is poison, and may be anything.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_minus112(
; CHECK-NOT: {{div|zext|sext}}
define [16 x i8] @from_minus112(i8 noundef %x) {
  %r0 = sdiv exact i8 %x, -112
  %a0 = insertvalue [16 x i8] zeroinitializer, i8 %r0, 0
  %r1 = sdiv exact i8 %x, -111
  %a1 = insertvalue [16 x i8] %a0, i8 %r1, 1
  %r2 = sdiv exact i8 %x, -110
  %a2 = insertvalue [16 x i8] %a1, i8 %r2, 2
  %r3 = sdiv exact i8 %x, -109
  %a3 = insertvalue [16 x i8] %a2, i8 %r3, 3
  %r4 = sdiv exact i8 %x, -108
  %a4 = insertvalue [16 x i8] %a3, i8 %r4, 4
  %r5 = sdiv exact i8 %x, -107
  %a5 = insertvalue [16 x i8] %a4, i8 %r5, 5
  %r6 = sdiv exact i8 %x, -106
  %a6 = insertvalue [16 x i8] %a5, i8 %r6, 6
  %r7 = sdiv exact i8 %x, -105
  %a7 = insertvalue [16 x i8] %a6, i8 %r7, 7
  %r8 = sdiv exact i8 %x, -104
  %a8 = insertvalue [16 x i8] %a7, i8 %r8, 8
  %r9 = sdiv exact i8 %x, -103
  %a9 = insertvalue [16 x i8] %a8, i8 %r9, 9
  %r10 = sdiv exact i8 %x, -102
  %a10 = insertvalue [16 x i8] %a9, i8 %r10, 10
  %r11 = sdiv exact i8 %x, -101
  %a11 = insertvalue [16 x i8] %a10, i8 %r11, 11
  %r12 = sdiv exact i8 %x, -100
  %a12 = insertvalue [16 x i8] %a11, i8 %r12, 12
  %r13 = sdiv exact i8 %x, -99
  %a13 = insertvalue [16 x i8] %a12, i8 %r13, 13
  %r14 = sdiv exact i8 %x, -98
  %a14 = insertvalue [16 x i8] %a13, i8 %r14, 14
  %r15 = sdiv exact i8 %x, -97
  %a15 = insertvalue [16 x i8] %a14, i8 %r15, 15
  ret [16 x i8] %a15
}

; Every multiple of -96 to -81. For other dividends the result is poison, and may be anything.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_minus96(
; CHECK-NOT: {{div|zext|sext}}
define [16 x i8] @from_minus96(i8 noundef %x) {
  %r0 = sdiv exact i8 %x, -96
  %a0 = insertvalue [16 x i8] zeroinitializer, i8 %r0, 0
  %r1 = sdiv exact i8 %x, -95
  %a1 = insertvalue [16 x i8] %a0, i8 %r1, 1
  %r2 = sdiv exact i8 %x, -94
  %a2 = insertvalue [16 x i8] %a1, i8 %r2, 2
  %r3 = sdiv exact i8 %x, -93
  %a3 = insertvalue [16 x i8] %a2, i8 %r3, 3
  %r4 = sdiv exact i8 %x, -92
  %a4 = insertvalue [16 x i8] %a3, i8 %r4, 4
  %r5 = sdiv exact i8 %x, -91
  %a5 = insertvalue [16 x i8] %a4, i8 %r5, 5
  %r6 = sdiv exact i8 %x, -90
  %a6 = insertvalue [16 x i8] %a5, i8 %r6, 6
  %r7 = sdiv exact i8 %x, -89
  %a7 = insertvalue [16 x i8] %a6, i8 %r7, 7
  %r8 = sdiv exact i8 %x, -88
  %a8 = insertvalue [16 x i8] %a7, i8 %r8, 8
  %r9 = sdiv exact i8 %x, -87
  %a9 = insertvalue [16 x i8] %a8, i8 %r9, 9
  %r10 = sdiv exact i8 %x, -86
  %a10 = insertvalue [16 x i8] %a9, i8 %r10, 10
  %r11 = sdiv exact i8 %x, -85
  %a11 = insertvalue [16 x i8] %a10, i8 %r11, 11
  %r12 = sdiv exact i8 %x, -84
  %a12 = insertvalue [16 x i8] %a11, i8 %r12, 12
  %r13 = sdiv exact i8 %x, -83
  %a13 = insertvalue [16 x i8] %a12, i8 %r13, 13
  %r14 = sdiv exact i8 %x, -82
  %a14 = insertvalue [16 x i8] %a13, i8 %r14, 14
  %r15 = sdiv exact i8 %x, -81
  %a15 = insertvalue [16 x i8] %a14, i8 %r15, 15
  ret [16 x i8] %a15
}

; Every multiple of -80 to -65. For other dividends the result is poison, and may be anything.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_minus80(
; CHECK-NOT: {{div|zext|sext}}
define [16 x i8] @from_minus80(i8 noundef %x) {
  %r0 = sdiv exact i8 %x, -80
  %a0 = insertvalue [16 x i8] zeroinitializer, i8 %r0, 0
  %r1 = sdiv exact i8 %x, -79
  %a1 = insertvalue [16 x i8] %a0, i8 %r1, 1
  %r2 = sdiv exact i8 %x, -78
  %a2 = insertvalue [16 x i8] %a1, i8 %r2, 2
  %r3 = sdiv exact i8 %x, -77
  %a3 = insertvalue [16 x i8] %a2, i8 %r3, 3
  %r4 = sdiv exact i8 %x, -76
  %a4 = insertvalue [16 x i8] %a3, i8 %r4, 4
  %r5 = sdiv exact i8 %x, -75
  %a5 = insertvalue [16 x i8] %a4, i8 %r5, 5
  %r6 = sdiv exact i8 %x, -74
  %a6 = insertvalue [16 x i8] %a5, i8 %r6, 6
  %r7 = sdiv exact i8 %x, -73
  %a7 = insertvalue [16 x i8] %a6, i8 %r7, 7
  %r8 = sdiv exact i8 %x, -72
  %a8 = insertvalue [16 x i8] %a7, i8 %r8, 8
  %r9 = sdiv exact i8 %x, -71
  %a9 = insertvalue [16 x i8] %a8, i8 %r9, 9
  %r10 = sdiv exact i8 %x, -70
  %a10 = insertvalue [16 x i8] %a9, i8 %r10, 10
  %r11 = sdiv exact i8 %x, -69
  %a11 = insertvalue [16 x i8] %a10, i8 %r11, 11
  %r12 = sdiv exact i8 %x, -68
  %a12 = insertvalue [16 x i8] %a11, i8 %r12, 12
  %r13 = sdiv exact i8 %x, -67
  %a13 = insertvalue [16 x i8] %a12, i8 %r13, 13
  %r14 = sdiv exact i8 %x, -66
  %a14 = insertvalue [16 x i8] %a13, i8 %r14, 14
  %r15 = sdiv exact i8 %x, -65
  %a15 = insertvalue [16 x i8] %a14, i8 %r15, 15
  ret [16 x i8] %a15
}

; Every multiple of -64 to -49. For other dividends the result is poison, and may be anything.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_minus64(
; CHECK-NOT: {{div|zext|sext}}
define [16 x i8] @from_minus64(i8 noundef %x) {
  %r0 = sdiv exact i8 %x, -64
  %a0 = insertvalue [16 x i8] zeroinitializer, i8 %r0, 0
  %r1 = sdiv exact i8 %x, -63
  %a1 = insertvalue [16 x i8] %a0, i8 %r1, 1
  %r2 = sdiv exact i8 %x, -62
  %a2 = insertvalue [16 x i8] %a1, i8 %r2, 2
  %r3 = sdiv exact i8 %x, -61
  %a3 = insertvalue [16 x i8] %a2, i8 %r3, 3
  %r4 = sdiv exact i8 %x, -60
  %a4 = insertvalue [16 x i8] %a3, i8 %r4, 4
  %r5 = sdiv exact i8 %x, -59
  %a5 = insertvalue [16 x i8] %a4, i8 %r5, 5
  %r6 = sdiv exact i8 %x, -58
  %a6 = insertvalue [16 x i8] %a5, i8 %r6, 6
  %r7 = sdiv exact i8 %x, -57
  %a7 = insertvalue [16 x i8] %a6, i8 %r7, 7
  %r8 = sdiv exact i8 %x, -56
  %a8 = insertvalue [16 x i8] %a7, i8 %r8, 8
  %r9 = sdiv exact i8 %x, -55
  %a9 = insertvalue [16 x i8] %a8, i8 %r9, 9
  %r10 = sdiv exact i8 %x, -54
  %a10 = insertvalue [16 x i8] %a9, i8 %r10, 10
  %r11 = sdiv exact i8 %x, -53
  %a11 = insertvalue [16 x i8] %a10, i8 %r11, 11
  %r12 = sdiv exact i8 %x, -52
  %a12 = insertvalue [16 x i8] %a11, i8 %r12, 12
  %r13 = sdiv exact i8 %x, -51
  %a13 = insertvalue [16 x i8] %a12, i8 %r13, 13
  %r14 = sdiv exact i8 %x, -50
  %a14 = insertvalue [16 x i8] %a13, i8 %r14, 14
  %r15 = sdiv exact i8 %x, -49
  %a15 = insertvalue [16 x i8] %a14, i8 %r15, 15
  ret [16 x i8] %a15
}

; Every multiple of -48 to -33. For other dividends the result is poison, and may be anything.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_minus48(
; CHECK-NOT: {{div|zext|sext}}
define [16 x i8] @from_minus48(i8 noundef %x) {
  %r0 = sdiv exact i8 %x, -48
  %a0 = insertvalue [16 x i8] zeroinitializer, i8 %r0, 0
  %r1 = sdiv exact i8 %x, -47
  %a1 = insertvalue [16 x i8] %a0, i8 %r1, 1
  %r2 = sdiv exact i8 %x, -46
  %a2 = insertvalue [16 x i8] %a1, i8 %r2, 2
  %r3 = sdiv exact i8 %x, -45
  %a3 = insertvalue [16 x i8] %a2, i8 %r3, 3
  %r4 = sdiv exact i8 %x, -44
  %a4 = insertvalue [16 x i8] %a3, i8 %r4, 4
  %r5 = sdiv exact i8 %x, -43
  %a5 = insertvalue [16 x i8] %a4, i8 %r5, 5
  %r6 = sdiv exact i8 %x, -42
  %a6 = insertvalue [16 x i8] %a5, i8 %r6, 6
  %r7 = sdiv exact i8 %x, -41
  %a7 = insertvalue [16 x i8] %a6, i8 %r7, 7
  %r8 = sdiv exact i8 %x, -40
  %a8 = insertvalue [16 x i8] %a7, i8 %r8, 8
  %r9 = sdiv exact i8 %x, -39
  %a9 = insertvalue [16 x i8] %a8, i8 %r9, 9
  %r10 = sdiv exact i8 %x, -38
  %a10 = insertvalue [16 x i8] %a9, i8 %r10, 10
  %r11 = sdiv exact i8 %x, -37
  %a11 = insertvalue [16 x i8] %a10, i8 %r11, 11
  %r12 = sdiv exact i8 %x, -36
  %a12 = insertvalue [16 x i8] %a11, i8 %r12, 12
  %r13 = sdiv exact i8 %x, -35
  %a13 = insertvalue [16 x i8] %a12, i8 %r13, 13
  %r14 = sdiv exact i8 %x, -34
  %a14 = insertvalue [16 x i8] %a13, i8 %r14, 14
  %r15 = sdiv exact i8 %x, -33
  %a15 = insertvalue [16 x i8] %a14, i8 %r15, 15
  ret [16 x i8] %a15
}

; Every multiple of -32 to -17. For other dividends the result is poison, and may be anything.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_minus32(
; CHECK-NOT: {{div|zext|sext}}
define [16 x i8] @from_minus32(i8 noundef %x) {
  %r0 = sdiv exact i8 %x, -32
  %a0 = insertvalue [16 x i8] zeroinitializer, i8 %r0, 0
  %r1 = sdiv exact i8 %x, -31
  %a1 = insertvalue [16 x i8] %a0, i8 %r1, 1
  %r2 = sdiv exact i8 %x, -30
  %a2 = insertvalue [16 x i8] %a1, i8 %r2, 2
  %r3 = sdiv exact i8 %x, -29
  %a3 = insertvalue [16 x i8] %a2, i8 %r3, 3
  %r4 = sdiv exact i8 %x, -28
  %a4 = insertvalue [16 x i8] %a3, i8 %r4, 4
  %r5 = sdiv exact i8 %x, -27
  %a5 = insertvalue [16 x i8] %a4, i8 %r5, 5
  %r6 = sdiv exact i8 %x, -26
  %a6 = insertvalue [16 x i8] %a5, i8 %r6, 6
  %r7 = sdiv exact i8 %x, -25
  %a7 = insertvalue [16 x i8] %a6, i8 %r7, 7
  %r8 = sdiv exact i8 %x, -24
  %a8 = insertvalue [16 x i8] %a7, i8 %r8, 8
  %r9 = sdiv exact i8 %x, -23
  %a9 = insertvalue [16 x i8] %a8, i8 %r9, 9
  %r10 = sdiv exact i8 %x, -22
  %a10 = insertvalue [16 x i8] %a9, i8 %r10, 10
  %r11 = sdiv exact i8 %x, -21
  %a11 = insertvalue [16 x i8] %a10, i8 %r11, 11
  %r12 = sdiv exact i8 %x, -20
  %a12 = insertvalue [16 x i8] %a11, i8 %r12, 12
  %r13 = sdiv exact i8 %x, -19
  %a13 = insertvalue [16 x i8] %a12, i8 %r13, 13
  %r14 = sdiv exact i8 %x, -18
  %a14 = insertvalue [16 x i8] %a13, i8 %r14, 14
  %r15 = sdiv exact i8 %x, -17
  %a15 = insertvalue [16 x i8] %a14, i8 %r15, 15
  ret [16 x i8] %a15
}

; Every multiple of -16 to 1. For other dividends the result is poison, and may be anything.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_minus16(
; CHECK-NOT: {{div|zext|sext}}
define [16 x i8] @from_minus16(i8 noundef %x) {
  %r0 = sdiv exact i8 %x, -16
  %a0 = insertvalue [16 x i8] zeroinitializer, i8 %r0, 0
  %r1 = sdiv exact i8 %x, -15
  %a1 = insertvalue [16 x i8] %a0, i8 %r1, 1
  %r2 = sdiv exact i8 %x, -14
  %a2 = insertvalue [16 x i8] %a1, i8 %r2, 2
  %r3 = sdiv exact i8 %x, -13
  %a3 = insertvalue [16 x i8] %a2, i8 %r3, 3
  %r4 = sdiv exact i8 %x, -12
  %a4 = insertvalue [16 x i8] %a3, i8 %r4, 4
  %r5 = sdiv exact i8 %x, -11
  %a5 = insertvalue [16 x i8] %a4, i8 %r5, 5
  %r6 = sdiv exact i8 %x, -10
  %a6 = insertvalue [16 x i8] %a5, i8 %r6, 6
  %r7 = sdiv exact i8 %x, -9
  %a7 = insertvalue [16 x i8] %a6, i8 %r7, 7
  %r8 = sdiv exact i8 %x, -8
  %a8 = insertvalue [16 x i8] %a7, i8 %r8, 8
  %r9 = sdiv exact i8 %x, -7
  %a9 = insertvalue [16 x i8] %a8, i8 %r9, 9
  %r10 = sdiv exact i8 %x, -6
  %a10 = insertvalue [16 x i8] %a9, i8 %r10, 10
  %r11 = sdiv exact i8 %x, -5
  %a11 = insertvalue [16 x i8] %a10, i8 %r11, 11
  %r12 = sdiv exact i8 %x, -4
  %a12 = insertvalue [16 x i8] %a11, i8 %r12, 12
  %r13 = sdiv exact i8 %x, -3
  %a13 = insertvalue [16 x i8] %a12, i8 %r13, 13
  %r14 = sdiv exact i8 %x, -2
  %a14 = insertvalue [16 x i8] %a13, i8 %r14, 14
  %r15 = sdiv exact i8 %x, 1
  %a15 = insertvalue [16 x i8] %a14, i8 %r15, 15
  ret [16 x i8] %a15
}

; Every multiple of 2 to 17. For other dividends the result is poison, and may be anything.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_2(
; CHECK-NOT: {{div|zext|sext}}
define [16 x i8] @from_2(i8 noundef %x) {
  %r0 = sdiv exact i8 %x, 2
  %a0 = insertvalue [16 x i8] zeroinitializer, i8 %r0, 0
  %r1 = sdiv exact i8 %x, 3
  %a1 = insertvalue [16 x i8] %a0, i8 %r1, 1
  %r2 = sdiv exact i8 %x, 4
  %a2 = insertvalue [16 x i8] %a1, i8 %r2, 2
  %r3 = sdiv exact i8 %x, 5
  %a3 = insertvalue [16 x i8] %a2, i8 %r3, 3
  %r4 = sdiv exact i8 %x, 6
  %a4 = insertvalue [16 x i8] %a3, i8 %r4, 4
  %r5 = sdiv exact i8 %x, 7
  %a5 = insertvalue [16 x i8] %a4, i8 %r5, 5
  %r6 = sdiv exact i8 %x, 8
  %a6 = insertvalue [16 x i8] %a5, i8 %r6, 6
  %r7 = sdiv exact i8 %x, 9
  %a7 = insertvalue [16 x i8] %a6, i8 %r7, 7
  %r8 = sdiv exact i8 %x, 10
  %a8 = insertvalue [16 x i8] %a7, i8 %r8, 8
  %r9 = sdiv exact i8 %x, 11
  %a9 = insertvalue [16 x i8] %a8, i8 %r9, 9
  %r10 = sdiv exact i8 %x, 12
  %a10 = insertvalue [16 x i8] %a9, i8 %r10, 10
  %r11 = sdiv exact i8 %x, 13
  %a11 = insertvalue [16 x i8] %a10, i8 %r11, 11
  %r12 = sdiv exact i8 %x, 14
  %a12 = insertvalue [16 x i8] %a11, i8 %r12, 12
  %r13 = sdiv exact i8 %x, 15
  %a13 = insertvalue [16 x i8] %a12, i8 %r13, 13
  %r14 = sdiv exact i8 %x, 16
  %a14 = insertvalue [16 x i8] %a13, i8 %r14, 14
  %r15 = sdiv exact i8 %x, 17
  %a15 = insertvalue [16 x i8] %a14, i8 %r15, 15
  ret [16 x i8] %a15
}

; Every multiple of 18 to 33. For other dividends the result is poison, and may be anything.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_18(
; CHECK-NOT: {{div|zext|sext}}
define [16 x i8] @from_18(i8 noundef %x) {
  %r0 = sdiv exact i8 %x, 18
  %a0 = insertvalue [16 x i8] zeroinitializer, i8 %r0, 0
  %r1 = sdiv exact i8 %x, 19
  %a1 = insertvalue [16 x i8] %a0, i8 %r1, 1
  %r2 = sdiv exact i8 %x, 20
  %a2 = insertvalue [16 x i8] %a1, i8 %r2, 2
  %r3 = sdiv exact i8 %x, 21
  %a3 = insertvalue [16 x i8] %a2, i8 %r3, 3
  %r4 = sdiv exact i8 %x, 22
  %a4 = insertvalue [16 x i8] %a3, i8 %r4, 4
  %r5 = sdiv exact i8 %x, 23
  %a5 = insertvalue [16 x i8] %a4, i8 %r5, 5
  %r6 = sdiv exact i8 %x, 24
  %a6 = insertvalue [16 x i8] %a5, i8 %r6, 6
  %r7 = sdiv exact i8 %x, 25
  %a7 = insertvalue [16 x i8] %a6, i8 %r7, 7
  %r8 = sdiv exact i8 %x, 26
  %a8 = insertvalue [16 x i8] %a7, i8 %r8, 8
  %r9 = sdiv exact i8 %x, 27
  %a9 = insertvalue [16 x i8] %a8, i8 %r9, 9
  %r10 = sdiv exact i8 %x, 28
  %a10 = insertvalue [16 x i8] %a9, i8 %r10, 10
  %r11 = sdiv exact i8 %x, 29
  %a11 = insertvalue [16 x i8] %a10, i8 %r11, 11
  %r12 = sdiv exact i8 %x, 30
  %a12 = insertvalue [16 x i8] %a11, i8 %r12, 12
  %r13 = sdiv exact i8 %x, 31
  %a13 = insertvalue [16 x i8] %a12, i8 %r13, 13
  %r14 = sdiv exact i8 %x, 32
  %a14 = insertvalue [16 x i8] %a13, i8 %r14, 14
  %r15 = sdiv exact i8 %x, 33
  %a15 = insertvalue [16 x i8] %a14, i8 %r15, 15
  ret [16 x i8] %a15
}

; Every multiple of 34 to 49. For other dividends the result is poison, and may be anything.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_34(
; CHECK-NOT: {{div|zext|sext}}
define [16 x i8] @from_34(i8 noundef %x) {
  %r0 = sdiv exact i8 %x, 34
  %a0 = insertvalue [16 x i8] zeroinitializer, i8 %r0, 0
  %r1 = sdiv exact i8 %x, 35
  %a1 = insertvalue [16 x i8] %a0, i8 %r1, 1
  %r2 = sdiv exact i8 %x, 36
  %a2 = insertvalue [16 x i8] %a1, i8 %r2, 2
  %r3 = sdiv exact i8 %x, 37
  %a3 = insertvalue [16 x i8] %a2, i8 %r3, 3
  %r4 = sdiv exact i8 %x, 38
  %a4 = insertvalue [16 x i8] %a3, i8 %r4, 4
  %r5 = sdiv exact i8 %x, 39
  %a5 = insertvalue [16 x i8] %a4, i8 %r5, 5
  %r6 = sdiv exact i8 %x, 40
  %a6 = insertvalue [16 x i8] %a5, i8 %r6, 6
  %r7 = sdiv exact i8 %x, 41
  %a7 = insertvalue [16 x i8] %a6, i8 %r7, 7
  %r8 = sdiv exact i8 %x, 42
  %a8 = insertvalue [16 x i8] %a7, i8 %r8, 8
  %r9 = sdiv exact i8 %x, 43
  %a9 = insertvalue [16 x i8] %a8, i8 %r9, 9
  %r10 = sdiv exact i8 %x, 44
  %a10 = insertvalue [16 x i8] %a9, i8 %r10, 10
  %r11 = sdiv exact i8 %x, 45
  %a11 = insertvalue [16 x i8] %a10, i8 %r11, 11
  %r12 = sdiv exact i8 %x, 46
  %a12 = insertvalue [16 x i8] %a11, i8 %r12, 12
  %r13 = sdiv exact i8 %x, 47
  %a13 = insertvalue [16 x i8] %a12, i8 %r13, 13
  %r14 = sdiv exact i8 %x, 48
  %a14 = insertvalue [16 x i8] %a13, i8 %r14, 14
  %r15 = sdiv exact i8 %x, 49
  %a15 = insertvalue [16 x i8] %a14, i8 %r15, 15
  ret [16 x i8] %a15
}

; Every multiple of 50 to 65. For other dividends the result is poison, and may be anything.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_50(
; CHECK-NOT: {{div|zext|sext}}
define [16 x i8] @from_50(i8 noundef %x) {
  %r0 = sdiv exact i8 %x, 50
  %a0 = insertvalue [16 x i8] zeroinitializer, i8 %r0, 0
  %r1 = sdiv exact i8 %x, 51
  %a1 = insertvalue [16 x i8] %a0, i8 %r1, 1
  %r2 = sdiv exact i8 %x, 52
  %a2 = insertvalue [16 x i8] %a1, i8 %r2, 2
  %r3 = sdiv exact i8 %x, 53
  %a3 = insertvalue [16 x i8] %a2, i8 %r3, 3
  %r4 = sdiv exact i8 %x, 54
  %a4 = insertvalue [16 x i8] %a3, i8 %r4, 4
  %r5 = sdiv exact i8 %x, 55
  %a5 = insertvalue [16 x i8] %a4, i8 %r5, 5
  %r6 = sdiv exact i8 %x, 56
  %a6 = insertvalue [16 x i8] %a5, i8 %r6, 6
  %r7 = sdiv exact i8 %x, 57
  %a7 = insertvalue [16 x i8] %a6, i8 %r7, 7
  %r8 = sdiv exact i8 %x, 58
  %a8 = insertvalue [16 x i8] %a7, i8 %r8, 8
  %r9 = sdiv exact i8 %x, 59
  %a9 = insertvalue [16 x i8] %a8, i8 %r9, 9
  %r10 = sdiv exact i8 %x, 60
  %a10 = insertvalue [16 x i8] %a9, i8 %r10, 10
  %r11 = sdiv exact i8 %x, 61
  %a11 = insertvalue [16 x i8] %a10, i8 %r11, 11
  %r12 = sdiv exact i8 %x, 62
  %a12 = insertvalue [16 x i8] %a11, i8 %r12, 12
  %r13 = sdiv exact i8 %x, 63
  %a13 = insertvalue [16 x i8] %a12, i8 %r13, 13
  %r14 = sdiv exact i8 %x, 64
  %a14 = insertvalue [16 x i8] %a13, i8 %r14, 14
  %r15 = sdiv exact i8 %x, 65
  %a15 = insertvalue [16 x i8] %a14, i8 %r15, 15
  ret [16 x i8] %a15
}

; Every multiple of 66 to 81. For other dividends the result is poison, and may be anything.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_66(
; CHECK-NOT: {{div|zext|sext}}
define [16 x i8] @from_66(i8 noundef %x) {
  %r0 = sdiv exact i8 %x, 66
  %a0 = insertvalue [16 x i8] zeroinitializer, i8 %r0, 0
  %r1 = sdiv exact i8 %x, 67
  %a1 = insertvalue [16 x i8] %a0, i8 %r1, 1
  %r2 = sdiv exact i8 %x, 68
  %a2 = insertvalue [16 x i8] %a1, i8 %r2, 2
  %r3 = sdiv exact i8 %x, 69
  %a3 = insertvalue [16 x i8] %a2, i8 %r3, 3
  %r4 = sdiv exact i8 %x, 70
  %a4 = insertvalue [16 x i8] %a3, i8 %r4, 4
  %r5 = sdiv exact i8 %x, 71
  %a5 = insertvalue [16 x i8] %a4, i8 %r5, 5
  %r6 = sdiv exact i8 %x, 72
  %a6 = insertvalue [16 x i8] %a5, i8 %r6, 6
  %r7 = sdiv exact i8 %x, 73
  %a7 = insertvalue [16 x i8] %a6, i8 %r7, 7
  %r8 = sdiv exact i8 %x, 74
  %a8 = insertvalue [16 x i8] %a7, i8 %r8, 8
  %r9 = sdiv exact i8 %x, 75
  %a9 = insertvalue [16 x i8] %a8, i8 %r9, 9
  %r10 = sdiv exact i8 %x, 76
  %a10 = insertvalue [16 x i8] %a9, i8 %r10, 10
  %r11 = sdiv exact i8 %x, 77
  %a11 = insertvalue [16 x i8] %a10, i8 %r11, 11
  %r12 = sdiv exact i8 %x, 78
  %a12 = insertvalue [16 x i8] %a11, i8 %r12, 12
  %r13 = sdiv exact i8 %x, 79
  %a13 = insertvalue [16 x i8] %a12, i8 %r13, 13
  %r14 = sdiv exact i8 %x, 80
  %a14 = insertvalue [16 x i8] %a13, i8 %r14, 14
  %r15 = sdiv exact i8 %x, 81
  %a15 = insertvalue [16 x i8] %a14, i8 %r15, 15
  ret [16 x i8] %a15
}

; Every multiple of 82 to 97. For other dividends the result is poison, and may be anything.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_82(
; CHECK-NOT: {{div|zext|sext}}
define [16 x i8] @from_82(i8 noundef %x) {
  %r0 = sdiv exact i8 %x, 82
  %a0 = insertvalue [16 x i8] zeroinitializer, i8 %r0, 0
  %r1 = sdiv exact i8 %x, 83
  %a1 = insertvalue [16 x i8] %a0, i8 %r1, 1
  %r2 = sdiv exact i8 %x, 84
  %a2 = insertvalue [16 x i8] %a1, i8 %r2, 2
  %r3 = sdiv exact i8 %x, 85
  %a3 = insertvalue [16 x i8] %a2, i8 %r3, 3
  %r4 = sdiv exact i8 %x, 86
  %a4 = insertvalue [16 x i8] %a3, i8 %r4, 4
  %r5 = sdiv exact i8 %x, 87
  %a5 = insertvalue [16 x i8] %a4, i8 %r5, 5
  %r6 = sdiv exact i8 %x, 88
  %a6 = insertvalue [16 x i8] %a5, i8 %r6, 6
  %r7 = sdiv exact i8 %x, 89
  %a7 = insertvalue [16 x i8] %a6, i8 %r7, 7
  %r8 = sdiv exact i8 %x, 90
  %a8 = insertvalue [16 x i8] %a7, i8 %r8, 8
  %r9 = sdiv exact i8 %x, 91
  %a9 = insertvalue [16 x i8] %a8, i8 %r9, 9
  %r10 = sdiv exact i8 %x, 92
  %a10 = insertvalue [16 x i8] %a9, i8 %r10, 10
  %r11 = sdiv exact i8 %x, 93
  %a11 = insertvalue [16 x i8] %a10, i8 %r11, 11
  %r12 = sdiv exact i8 %x, 94
  %a12 = insertvalue [16 x i8] %a11, i8 %r12, 12
  %r13 = sdiv exact i8 %x, 95
  %a13 = insertvalue [16 x i8] %a12, i8 %r13, 13
  %r14 = sdiv exact i8 %x, 96
  %a14 = insertvalue [16 x i8] %a13, i8 %r14, 14
  %r15 = sdiv exact i8 %x, 97
  %a15 = insertvalue [16 x i8] %a14, i8 %r15, 15
  ret [16 x i8] %a15
}

; Every multiple of 98 to 113. For other dividends the result is poison, and may be anything.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_98(
; CHECK-NOT: {{div|zext|sext}}
define [16 x i8] @from_98(i8 noundef %x) {
  %r0 = sdiv exact i8 %x, 98
  %a0 = insertvalue [16 x i8] zeroinitializer, i8 %r0, 0
  %r1 = sdiv exact i8 %x, 99
  %a1 = insertvalue [16 x i8] %a0, i8 %r1, 1
  %r2 = sdiv exact i8 %x, 100
  %a2 = insertvalue [16 x i8] %a1, i8 %r2, 2
  %r3 = sdiv exact i8 %x, 101
  %a3 = insertvalue [16 x i8] %a2, i8 %r3, 3
  %r4 = sdiv exact i8 %x, 102
  %a4 = insertvalue [16 x i8] %a3, i8 %r4, 4
  %r5 = sdiv exact i8 %x, 103
  %a5 = insertvalue [16 x i8] %a4, i8 %r5, 5
  %r6 = sdiv exact i8 %x, 104
  %a6 = insertvalue [16 x i8] %a5, i8 %r6, 6
  %r7 = sdiv exact i8 %x, 105
  %a7 = insertvalue [16 x i8] %a6, i8 %r7, 7
  %r8 = sdiv exact i8 %x, 106
  %a8 = insertvalue [16 x i8] %a7, i8 %r8, 8
  %r9 = sdiv exact i8 %x, 107
  %a9 = insertvalue [16 x i8] %a8, i8 %r9, 9
  %r10 = sdiv exact i8 %x, 108
  %a10 = insertvalue [16 x i8] %a9, i8 %r10, 10
  %r11 = sdiv exact i8 %x, 109
  %a11 = insertvalue [16 x i8] %a10, i8 %r11, 11
  %r12 = sdiv exact i8 %x, 110
  %a12 = insertvalue [16 x i8] %a11, i8 %r12, 12
  %r13 = sdiv exact i8 %x, 111
  %a13 = insertvalue [16 x i8] %a12, i8 %r13, 13
  %r14 = sdiv exact i8 %x, 112
  %a14 = insertvalue [16 x i8] %a13, i8 %r14, 14
  %r15 = sdiv exact i8 %x, 113
  %a15 = insertvalue [16 x i8] %a14, i8 %r15, 15
  ret [16 x i8] %a15
}

; Every multiple of 114 to 127. For other dividends the result is poison, and may be anything.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_114(
; CHECK-NOT: {{div|zext|sext}}
define [14 x i8] @from_114(i8 noundef %x) {
  %r0 = sdiv exact i8 %x, 114
  %a0 = insertvalue [14 x i8] zeroinitializer, i8 %r0, 0
  %r1 = sdiv exact i8 %x, 115
  %a1 = insertvalue [14 x i8] %a0, i8 %r1, 1
  %r2 = sdiv exact i8 %x, 116
  %a2 = insertvalue [14 x i8] %a1, i8 %r2, 2
  %r3 = sdiv exact i8 %x, 117
  %a3 = insertvalue [14 x i8] %a2, i8 %r3, 3
  %r4 = sdiv exact i8 %x, 118
  %a4 = insertvalue [14 x i8] %a3, i8 %r4, 4
  %r5 = sdiv exact i8 %x, 119
  %a5 = insertvalue [14 x i8] %a4, i8 %r5, 5
  %r6 = sdiv exact i8 %x, 120
  %a6 = insertvalue [14 x i8] %a5, i8 %r6, 6
  %r7 = sdiv exact i8 %x, 121
  %a7 = insertvalue [14 x i8] %a6, i8 %r7, 7
  %r8 = sdiv exact i8 %x, 122
  %a8 = insertvalue [14 x i8] %a7, i8 %r8, 8
  %r9 = sdiv exact i8 %x, 123
  %a9 = insertvalue [14 x i8] %a8, i8 %r9, 9
  %r10 = sdiv exact i8 %x, 124
  %a10 = insertvalue [14 x i8] %a9, i8 %r10, 10
  %r11 = sdiv exact i8 %x, 125
  %a11 = insertvalue [14 x i8] %a10, i8 %r11, 11
  %r12 = sdiv exact i8 %x, 126
  %a12 = insertvalue [14 x i8] %a11, i8 %r12, 12
  %r13 = sdiv exact i8 %x, 127
  %a13 = insertvalue [14 x i8] %a12, i8 %r13, 13
  ret [14 x i8] %a13
}

; This has a function to itself, since it is undefined for -128 and would hide the others.
; Element N of the result is `%rN`.
; CHECK-LABEL: @minus1(
; CHECK-NOT: {{div|zext|sext}}
define [1 x i8] @minus1(i8 noundef %x) {
  %r0 = sdiv exact i8 %x, -1
  %a0 = insertvalue [1 x i8] zeroinitializer, i8 %r0, 0
  ret [1 x i8] %a0
}
