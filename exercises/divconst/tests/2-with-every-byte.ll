; Every 8-bit `udiv` that is defined.

; Every dividend, by 1 to 16.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_1(
; CHECK-NOT: {{div|rem}}
define [16 x i8] @from_1(i8 noundef %x) {
  %r0 = udiv i8 %x, 1
  %a0 = insertvalue [16 x i8] zeroinitializer, i8 %r0, 0
  %r1 = udiv i8 %x, 2
  %a1 = insertvalue [16 x i8] %a0, i8 %r1, 1
  %r2 = udiv i8 %x, 3
  %a2 = insertvalue [16 x i8] %a1, i8 %r2, 2
  %r3 = udiv i8 %x, 4
  %a3 = insertvalue [16 x i8] %a2, i8 %r3, 3
  %r4 = udiv i8 %x, 5
  %a4 = insertvalue [16 x i8] %a3, i8 %r4, 4
  %r5 = udiv i8 %x, 6
  %a5 = insertvalue [16 x i8] %a4, i8 %r5, 5
  %r6 = udiv i8 %x, 7
  %a6 = insertvalue [16 x i8] %a5, i8 %r6, 6
  %r7 = udiv i8 %x, 8
  %a7 = insertvalue [16 x i8] %a6, i8 %r7, 7
  %r8 = udiv i8 %x, 9
  %a8 = insertvalue [16 x i8] %a7, i8 %r8, 8
  %r9 = udiv i8 %x, 10
  %a9 = insertvalue [16 x i8] %a8, i8 %r9, 9
  %r10 = udiv i8 %x, 11
  %a10 = insertvalue [16 x i8] %a9, i8 %r10, 10
  %r11 = udiv i8 %x, 12
  %a11 = insertvalue [16 x i8] %a10, i8 %r11, 11
  %r12 = udiv i8 %x, 13
  %a12 = insertvalue [16 x i8] %a11, i8 %r12, 12
  %r13 = udiv i8 %x, 14
  %a13 = insertvalue [16 x i8] %a12, i8 %r13, 13
  %r14 = udiv i8 %x, 15
  %a14 = insertvalue [16 x i8] %a13, i8 %r14, 14
  %r15 = udiv i8 %x, 16
  %a15 = insertvalue [16 x i8] %a14, i8 %r15, 15
  ret [16 x i8] %a15
}

; Every dividend, by 17 to 32.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_17(
; CHECK-NOT: {{div|rem}}
define [16 x i8] @from_17(i8 noundef %x) {
  %r0 = udiv i8 %x, 17
  %a0 = insertvalue [16 x i8] zeroinitializer, i8 %r0, 0
  %r1 = udiv i8 %x, 18
  %a1 = insertvalue [16 x i8] %a0, i8 %r1, 1
  %r2 = udiv i8 %x, 19
  %a2 = insertvalue [16 x i8] %a1, i8 %r2, 2
  %r3 = udiv i8 %x, 20
  %a3 = insertvalue [16 x i8] %a2, i8 %r3, 3
  %r4 = udiv i8 %x, 21
  %a4 = insertvalue [16 x i8] %a3, i8 %r4, 4
  %r5 = udiv i8 %x, 22
  %a5 = insertvalue [16 x i8] %a4, i8 %r5, 5
  %r6 = udiv i8 %x, 23
  %a6 = insertvalue [16 x i8] %a5, i8 %r6, 6
  %r7 = udiv i8 %x, 24
  %a7 = insertvalue [16 x i8] %a6, i8 %r7, 7
  %r8 = udiv i8 %x, 25
  %a8 = insertvalue [16 x i8] %a7, i8 %r8, 8
  %r9 = udiv i8 %x, 26
  %a9 = insertvalue [16 x i8] %a8, i8 %r9, 9
  %r10 = udiv i8 %x, 27
  %a10 = insertvalue [16 x i8] %a9, i8 %r10, 10
  %r11 = udiv i8 %x, 28
  %a11 = insertvalue [16 x i8] %a10, i8 %r11, 11
  %r12 = udiv i8 %x, 29
  %a12 = insertvalue [16 x i8] %a11, i8 %r12, 12
  %r13 = udiv i8 %x, 30
  %a13 = insertvalue [16 x i8] %a12, i8 %r13, 13
  %r14 = udiv i8 %x, 31
  %a14 = insertvalue [16 x i8] %a13, i8 %r14, 14
  %r15 = udiv i8 %x, 32
  %a15 = insertvalue [16 x i8] %a14, i8 %r15, 15
  ret [16 x i8] %a15
}

; Every dividend, by 33 to 48.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_33(
; CHECK-NOT: {{div|rem}}
define [16 x i8] @from_33(i8 noundef %x) {
  %r0 = udiv i8 %x, 33
  %a0 = insertvalue [16 x i8] zeroinitializer, i8 %r0, 0
  %r1 = udiv i8 %x, 34
  %a1 = insertvalue [16 x i8] %a0, i8 %r1, 1
  %r2 = udiv i8 %x, 35
  %a2 = insertvalue [16 x i8] %a1, i8 %r2, 2
  %r3 = udiv i8 %x, 36
  %a3 = insertvalue [16 x i8] %a2, i8 %r3, 3
  %r4 = udiv i8 %x, 37
  %a4 = insertvalue [16 x i8] %a3, i8 %r4, 4
  %r5 = udiv i8 %x, 38
  %a5 = insertvalue [16 x i8] %a4, i8 %r5, 5
  %r6 = udiv i8 %x, 39
  %a6 = insertvalue [16 x i8] %a5, i8 %r6, 6
  %r7 = udiv i8 %x, 40
  %a7 = insertvalue [16 x i8] %a6, i8 %r7, 7
  %r8 = udiv i8 %x, 41
  %a8 = insertvalue [16 x i8] %a7, i8 %r8, 8
  %r9 = udiv i8 %x, 42
  %a9 = insertvalue [16 x i8] %a8, i8 %r9, 9
  %r10 = udiv i8 %x, 43
  %a10 = insertvalue [16 x i8] %a9, i8 %r10, 10
  %r11 = udiv i8 %x, 44
  %a11 = insertvalue [16 x i8] %a10, i8 %r11, 11
  %r12 = udiv i8 %x, 45
  %a12 = insertvalue [16 x i8] %a11, i8 %r12, 12
  %r13 = udiv i8 %x, 46
  %a13 = insertvalue [16 x i8] %a12, i8 %r13, 13
  %r14 = udiv i8 %x, 47
  %a14 = insertvalue [16 x i8] %a13, i8 %r14, 14
  %r15 = udiv i8 %x, 48
  %a15 = insertvalue [16 x i8] %a14, i8 %r15, 15
  ret [16 x i8] %a15
}

; Every dividend, by 49 to 64.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_49(
; CHECK-NOT: {{div|rem}}
define [16 x i8] @from_49(i8 noundef %x) {
  %r0 = udiv i8 %x, 49
  %a0 = insertvalue [16 x i8] zeroinitializer, i8 %r0, 0
  %r1 = udiv i8 %x, 50
  %a1 = insertvalue [16 x i8] %a0, i8 %r1, 1
  %r2 = udiv i8 %x, 51
  %a2 = insertvalue [16 x i8] %a1, i8 %r2, 2
  %r3 = udiv i8 %x, 52
  %a3 = insertvalue [16 x i8] %a2, i8 %r3, 3
  %r4 = udiv i8 %x, 53
  %a4 = insertvalue [16 x i8] %a3, i8 %r4, 4
  %r5 = udiv i8 %x, 54
  %a5 = insertvalue [16 x i8] %a4, i8 %r5, 5
  %r6 = udiv i8 %x, 55
  %a6 = insertvalue [16 x i8] %a5, i8 %r6, 6
  %r7 = udiv i8 %x, 56
  %a7 = insertvalue [16 x i8] %a6, i8 %r7, 7
  %r8 = udiv i8 %x, 57
  %a8 = insertvalue [16 x i8] %a7, i8 %r8, 8
  %r9 = udiv i8 %x, 58
  %a9 = insertvalue [16 x i8] %a8, i8 %r9, 9
  %r10 = udiv i8 %x, 59
  %a10 = insertvalue [16 x i8] %a9, i8 %r10, 10
  %r11 = udiv i8 %x, 60
  %a11 = insertvalue [16 x i8] %a10, i8 %r11, 11
  %r12 = udiv i8 %x, 61
  %a12 = insertvalue [16 x i8] %a11, i8 %r12, 12
  %r13 = udiv i8 %x, 62
  %a13 = insertvalue [16 x i8] %a12, i8 %r13, 13
  %r14 = udiv i8 %x, 63
  %a14 = insertvalue [16 x i8] %a13, i8 %r14, 14
  %r15 = udiv i8 %x, 64
  %a15 = insertvalue [16 x i8] %a14, i8 %r15, 15
  ret [16 x i8] %a15
}

; Every dividend, by 65 to 80.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_65(
; CHECK-NOT: {{div|rem}}
define [16 x i8] @from_65(i8 noundef %x) {
  %r0 = udiv i8 %x, 65
  %a0 = insertvalue [16 x i8] zeroinitializer, i8 %r0, 0
  %r1 = udiv i8 %x, 66
  %a1 = insertvalue [16 x i8] %a0, i8 %r1, 1
  %r2 = udiv i8 %x, 67
  %a2 = insertvalue [16 x i8] %a1, i8 %r2, 2
  %r3 = udiv i8 %x, 68
  %a3 = insertvalue [16 x i8] %a2, i8 %r3, 3
  %r4 = udiv i8 %x, 69
  %a4 = insertvalue [16 x i8] %a3, i8 %r4, 4
  %r5 = udiv i8 %x, 70
  %a5 = insertvalue [16 x i8] %a4, i8 %r5, 5
  %r6 = udiv i8 %x, 71
  %a6 = insertvalue [16 x i8] %a5, i8 %r6, 6
  %r7 = udiv i8 %x, 72
  %a7 = insertvalue [16 x i8] %a6, i8 %r7, 7
  %r8 = udiv i8 %x, 73
  %a8 = insertvalue [16 x i8] %a7, i8 %r8, 8
  %r9 = udiv i8 %x, 74
  %a9 = insertvalue [16 x i8] %a8, i8 %r9, 9
  %r10 = udiv i8 %x, 75
  %a10 = insertvalue [16 x i8] %a9, i8 %r10, 10
  %r11 = udiv i8 %x, 76
  %a11 = insertvalue [16 x i8] %a10, i8 %r11, 11
  %r12 = udiv i8 %x, 77
  %a12 = insertvalue [16 x i8] %a11, i8 %r12, 12
  %r13 = udiv i8 %x, 78
  %a13 = insertvalue [16 x i8] %a12, i8 %r13, 13
  %r14 = udiv i8 %x, 79
  %a14 = insertvalue [16 x i8] %a13, i8 %r14, 14
  %r15 = udiv i8 %x, 80
  %a15 = insertvalue [16 x i8] %a14, i8 %r15, 15
  ret [16 x i8] %a15
}

; Every dividend, by 81 to 96.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_81(
; CHECK-NOT: {{div|rem}}
define [16 x i8] @from_81(i8 noundef %x) {
  %r0 = udiv i8 %x, 81
  %a0 = insertvalue [16 x i8] zeroinitializer, i8 %r0, 0
  %r1 = udiv i8 %x, 82
  %a1 = insertvalue [16 x i8] %a0, i8 %r1, 1
  %r2 = udiv i8 %x, 83
  %a2 = insertvalue [16 x i8] %a1, i8 %r2, 2
  %r3 = udiv i8 %x, 84
  %a3 = insertvalue [16 x i8] %a2, i8 %r3, 3
  %r4 = udiv i8 %x, 85
  %a4 = insertvalue [16 x i8] %a3, i8 %r4, 4
  %r5 = udiv i8 %x, 86
  %a5 = insertvalue [16 x i8] %a4, i8 %r5, 5
  %r6 = udiv i8 %x, 87
  %a6 = insertvalue [16 x i8] %a5, i8 %r6, 6
  %r7 = udiv i8 %x, 88
  %a7 = insertvalue [16 x i8] %a6, i8 %r7, 7
  %r8 = udiv i8 %x, 89
  %a8 = insertvalue [16 x i8] %a7, i8 %r8, 8
  %r9 = udiv i8 %x, 90
  %a9 = insertvalue [16 x i8] %a8, i8 %r9, 9
  %r10 = udiv i8 %x, 91
  %a10 = insertvalue [16 x i8] %a9, i8 %r10, 10
  %r11 = udiv i8 %x, 92
  %a11 = insertvalue [16 x i8] %a10, i8 %r11, 11
  %r12 = udiv i8 %x, 93
  %a12 = insertvalue [16 x i8] %a11, i8 %r12, 12
  %r13 = udiv i8 %x, 94
  %a13 = insertvalue [16 x i8] %a12, i8 %r13, 13
  %r14 = udiv i8 %x, 95
  %a14 = insertvalue [16 x i8] %a13, i8 %r14, 14
  %r15 = udiv i8 %x, 96
  %a15 = insertvalue [16 x i8] %a14, i8 %r15, 15
  ret [16 x i8] %a15
}

; Every dividend, by 97 to 112.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_97(
; CHECK-NOT: {{div|rem}}
define [16 x i8] @from_97(i8 noundef %x) {
  %r0 = udiv i8 %x, 97
  %a0 = insertvalue [16 x i8] zeroinitializer, i8 %r0, 0
  %r1 = udiv i8 %x, 98
  %a1 = insertvalue [16 x i8] %a0, i8 %r1, 1
  %r2 = udiv i8 %x, 99
  %a2 = insertvalue [16 x i8] %a1, i8 %r2, 2
  %r3 = udiv i8 %x, 100
  %a3 = insertvalue [16 x i8] %a2, i8 %r3, 3
  %r4 = udiv i8 %x, 101
  %a4 = insertvalue [16 x i8] %a3, i8 %r4, 4
  %r5 = udiv i8 %x, 102
  %a5 = insertvalue [16 x i8] %a4, i8 %r5, 5
  %r6 = udiv i8 %x, 103
  %a6 = insertvalue [16 x i8] %a5, i8 %r6, 6
  %r7 = udiv i8 %x, 104
  %a7 = insertvalue [16 x i8] %a6, i8 %r7, 7
  %r8 = udiv i8 %x, 105
  %a8 = insertvalue [16 x i8] %a7, i8 %r8, 8
  %r9 = udiv i8 %x, 106
  %a9 = insertvalue [16 x i8] %a8, i8 %r9, 9
  %r10 = udiv i8 %x, 107
  %a10 = insertvalue [16 x i8] %a9, i8 %r10, 10
  %r11 = udiv i8 %x, 108
  %a11 = insertvalue [16 x i8] %a10, i8 %r11, 11
  %r12 = udiv i8 %x, 109
  %a12 = insertvalue [16 x i8] %a11, i8 %r12, 12
  %r13 = udiv i8 %x, 110
  %a13 = insertvalue [16 x i8] %a12, i8 %r13, 13
  %r14 = udiv i8 %x, 111
  %a14 = insertvalue [16 x i8] %a13, i8 %r14, 14
  %r15 = udiv i8 %x, 112
  %a15 = insertvalue [16 x i8] %a14, i8 %r15, 15
  ret [16 x i8] %a15
}

; Every dividend, by 113 to 128.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_113(
; CHECK-NOT: {{div|rem}}
define [16 x i8] @from_113(i8 noundef %x) {
  %r0 = udiv i8 %x, 113
  %a0 = insertvalue [16 x i8] zeroinitializer, i8 %r0, 0
  %r1 = udiv i8 %x, 114
  %a1 = insertvalue [16 x i8] %a0, i8 %r1, 1
  %r2 = udiv i8 %x, 115
  %a2 = insertvalue [16 x i8] %a1, i8 %r2, 2
  %r3 = udiv i8 %x, 116
  %a3 = insertvalue [16 x i8] %a2, i8 %r3, 3
  %r4 = udiv i8 %x, 117
  %a4 = insertvalue [16 x i8] %a3, i8 %r4, 4
  %r5 = udiv i8 %x, 118
  %a5 = insertvalue [16 x i8] %a4, i8 %r5, 5
  %r6 = udiv i8 %x, 119
  %a6 = insertvalue [16 x i8] %a5, i8 %r6, 6
  %r7 = udiv i8 %x, 120
  %a7 = insertvalue [16 x i8] %a6, i8 %r7, 7
  %r8 = udiv i8 %x, 121
  %a8 = insertvalue [16 x i8] %a7, i8 %r8, 8
  %r9 = udiv i8 %x, 122
  %a9 = insertvalue [16 x i8] %a8, i8 %r9, 9
  %r10 = udiv i8 %x, 123
  %a10 = insertvalue [16 x i8] %a9, i8 %r10, 10
  %r11 = udiv i8 %x, 124
  %a11 = insertvalue [16 x i8] %a10, i8 %r11, 11
  %r12 = udiv i8 %x, 125
  %a12 = insertvalue [16 x i8] %a11, i8 %r12, 12
  %r13 = udiv i8 %x, 126
  %a13 = insertvalue [16 x i8] %a12, i8 %r13, 13
  %r14 = udiv i8 %x, 127
  %a14 = insertvalue [16 x i8] %a13, i8 %r14, 14
  %r15 = udiv i8 %x, 128
  %a15 = insertvalue [16 x i8] %a14, i8 %r15, 15
  ret [16 x i8] %a15
}

; Every dividend, by 129 to 144.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_129(
; CHECK-NOT: {{div|rem}}
define [16 x i8] @from_129(i8 noundef %x) {
  %r0 = udiv i8 %x, 129
  %a0 = insertvalue [16 x i8] zeroinitializer, i8 %r0, 0
  %r1 = udiv i8 %x, 130
  %a1 = insertvalue [16 x i8] %a0, i8 %r1, 1
  %r2 = udiv i8 %x, 131
  %a2 = insertvalue [16 x i8] %a1, i8 %r2, 2
  %r3 = udiv i8 %x, 132
  %a3 = insertvalue [16 x i8] %a2, i8 %r3, 3
  %r4 = udiv i8 %x, 133
  %a4 = insertvalue [16 x i8] %a3, i8 %r4, 4
  %r5 = udiv i8 %x, 134
  %a5 = insertvalue [16 x i8] %a4, i8 %r5, 5
  %r6 = udiv i8 %x, 135
  %a6 = insertvalue [16 x i8] %a5, i8 %r6, 6
  %r7 = udiv i8 %x, 136
  %a7 = insertvalue [16 x i8] %a6, i8 %r7, 7
  %r8 = udiv i8 %x, 137
  %a8 = insertvalue [16 x i8] %a7, i8 %r8, 8
  %r9 = udiv i8 %x, 138
  %a9 = insertvalue [16 x i8] %a8, i8 %r9, 9
  %r10 = udiv i8 %x, 139
  %a10 = insertvalue [16 x i8] %a9, i8 %r10, 10
  %r11 = udiv i8 %x, 140
  %a11 = insertvalue [16 x i8] %a10, i8 %r11, 11
  %r12 = udiv i8 %x, 141
  %a12 = insertvalue [16 x i8] %a11, i8 %r12, 12
  %r13 = udiv i8 %x, 142
  %a13 = insertvalue [16 x i8] %a12, i8 %r13, 13
  %r14 = udiv i8 %x, 143
  %a14 = insertvalue [16 x i8] %a13, i8 %r14, 14
  %r15 = udiv i8 %x, 144
  %a15 = insertvalue [16 x i8] %a14, i8 %r15, 15
  ret [16 x i8] %a15
}

; Every dividend, by 145 to 160.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_145(
; CHECK-NOT: {{div|rem}}
define [16 x i8] @from_145(i8 noundef %x) {
  %r0 = udiv i8 %x, 145
  %a0 = insertvalue [16 x i8] zeroinitializer, i8 %r0, 0
  %r1 = udiv i8 %x, 146
  %a1 = insertvalue [16 x i8] %a0, i8 %r1, 1
  %r2 = udiv i8 %x, 147
  %a2 = insertvalue [16 x i8] %a1, i8 %r2, 2
  %r3 = udiv i8 %x, 148
  %a3 = insertvalue [16 x i8] %a2, i8 %r3, 3
  %r4 = udiv i8 %x, 149
  %a4 = insertvalue [16 x i8] %a3, i8 %r4, 4
  %r5 = udiv i8 %x, 150
  %a5 = insertvalue [16 x i8] %a4, i8 %r5, 5
  %r6 = udiv i8 %x, 151
  %a6 = insertvalue [16 x i8] %a5, i8 %r6, 6
  %r7 = udiv i8 %x, 152
  %a7 = insertvalue [16 x i8] %a6, i8 %r7, 7
  %r8 = udiv i8 %x, 153
  %a8 = insertvalue [16 x i8] %a7, i8 %r8, 8
  %r9 = udiv i8 %x, 154
  %a9 = insertvalue [16 x i8] %a8, i8 %r9, 9
  %r10 = udiv i8 %x, 155
  %a10 = insertvalue [16 x i8] %a9, i8 %r10, 10
  %r11 = udiv i8 %x, 156
  %a11 = insertvalue [16 x i8] %a10, i8 %r11, 11
  %r12 = udiv i8 %x, 157
  %a12 = insertvalue [16 x i8] %a11, i8 %r12, 12
  %r13 = udiv i8 %x, 158
  %a13 = insertvalue [16 x i8] %a12, i8 %r13, 13
  %r14 = udiv i8 %x, 159
  %a14 = insertvalue [16 x i8] %a13, i8 %r14, 14
  %r15 = udiv i8 %x, 160
  %a15 = insertvalue [16 x i8] %a14, i8 %r15, 15
  ret [16 x i8] %a15
}

; Every dividend, by 161 to 176.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_161(
; CHECK-NOT: {{div|rem}}
define [16 x i8] @from_161(i8 noundef %x) {
  %r0 = udiv i8 %x, 161
  %a0 = insertvalue [16 x i8] zeroinitializer, i8 %r0, 0
  %r1 = udiv i8 %x, 162
  %a1 = insertvalue [16 x i8] %a0, i8 %r1, 1
  %r2 = udiv i8 %x, 163
  %a2 = insertvalue [16 x i8] %a1, i8 %r2, 2
  %r3 = udiv i8 %x, 164
  %a3 = insertvalue [16 x i8] %a2, i8 %r3, 3
  %r4 = udiv i8 %x, 165
  %a4 = insertvalue [16 x i8] %a3, i8 %r4, 4
  %r5 = udiv i8 %x, 166
  %a5 = insertvalue [16 x i8] %a4, i8 %r5, 5
  %r6 = udiv i8 %x, 167
  %a6 = insertvalue [16 x i8] %a5, i8 %r6, 6
  %r7 = udiv i8 %x, 168
  %a7 = insertvalue [16 x i8] %a6, i8 %r7, 7
  %r8 = udiv i8 %x, 169
  %a8 = insertvalue [16 x i8] %a7, i8 %r8, 8
  %r9 = udiv i8 %x, 170
  %a9 = insertvalue [16 x i8] %a8, i8 %r9, 9
  %r10 = udiv i8 %x, 171
  %a10 = insertvalue [16 x i8] %a9, i8 %r10, 10
  %r11 = udiv i8 %x, 172
  %a11 = insertvalue [16 x i8] %a10, i8 %r11, 11
  %r12 = udiv i8 %x, 173
  %a12 = insertvalue [16 x i8] %a11, i8 %r12, 12
  %r13 = udiv i8 %x, 174
  %a13 = insertvalue [16 x i8] %a12, i8 %r13, 13
  %r14 = udiv i8 %x, 175
  %a14 = insertvalue [16 x i8] %a13, i8 %r14, 14
  %r15 = udiv i8 %x, 176
  %a15 = insertvalue [16 x i8] %a14, i8 %r15, 15
  ret [16 x i8] %a15
}

; Every dividend, by 177 to 192.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_177(
; CHECK-NOT: {{div|rem}}
define [16 x i8] @from_177(i8 noundef %x) {
  %r0 = udiv i8 %x, 177
  %a0 = insertvalue [16 x i8] zeroinitializer, i8 %r0, 0
  %r1 = udiv i8 %x, 178
  %a1 = insertvalue [16 x i8] %a0, i8 %r1, 1
  %r2 = udiv i8 %x, 179
  %a2 = insertvalue [16 x i8] %a1, i8 %r2, 2
  %r3 = udiv i8 %x, 180
  %a3 = insertvalue [16 x i8] %a2, i8 %r3, 3
  %r4 = udiv i8 %x, 181
  %a4 = insertvalue [16 x i8] %a3, i8 %r4, 4
  %r5 = udiv i8 %x, 182
  %a5 = insertvalue [16 x i8] %a4, i8 %r5, 5
  %r6 = udiv i8 %x, 183
  %a6 = insertvalue [16 x i8] %a5, i8 %r6, 6
  %r7 = udiv i8 %x, 184
  %a7 = insertvalue [16 x i8] %a6, i8 %r7, 7
  %r8 = udiv i8 %x, 185
  %a8 = insertvalue [16 x i8] %a7, i8 %r8, 8
  %r9 = udiv i8 %x, 186
  %a9 = insertvalue [16 x i8] %a8, i8 %r9, 9
  %r10 = udiv i8 %x, 187
  %a10 = insertvalue [16 x i8] %a9, i8 %r10, 10
  %r11 = udiv i8 %x, 188
  %a11 = insertvalue [16 x i8] %a10, i8 %r11, 11
  %r12 = udiv i8 %x, 189
  %a12 = insertvalue [16 x i8] %a11, i8 %r12, 12
  %r13 = udiv i8 %x, 190
  %a13 = insertvalue [16 x i8] %a12, i8 %r13, 13
  %r14 = udiv i8 %x, 191
  %a14 = insertvalue [16 x i8] %a13, i8 %r14, 14
  %r15 = udiv i8 %x, 192
  %a15 = insertvalue [16 x i8] %a14, i8 %r15, 15
  ret [16 x i8] %a15
}

; Every dividend, by 193 to 208.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_193(
; CHECK-NOT: {{div|rem}}
define [16 x i8] @from_193(i8 noundef %x) {
  %r0 = udiv i8 %x, 193
  %a0 = insertvalue [16 x i8] zeroinitializer, i8 %r0, 0
  %r1 = udiv i8 %x, 194
  %a1 = insertvalue [16 x i8] %a0, i8 %r1, 1
  %r2 = udiv i8 %x, 195
  %a2 = insertvalue [16 x i8] %a1, i8 %r2, 2
  %r3 = udiv i8 %x, 196
  %a3 = insertvalue [16 x i8] %a2, i8 %r3, 3
  %r4 = udiv i8 %x, 197
  %a4 = insertvalue [16 x i8] %a3, i8 %r4, 4
  %r5 = udiv i8 %x, 198
  %a5 = insertvalue [16 x i8] %a4, i8 %r5, 5
  %r6 = udiv i8 %x, 199
  %a6 = insertvalue [16 x i8] %a5, i8 %r6, 6
  %r7 = udiv i8 %x, 200
  %a7 = insertvalue [16 x i8] %a6, i8 %r7, 7
  %r8 = udiv i8 %x, 201
  %a8 = insertvalue [16 x i8] %a7, i8 %r8, 8
  %r9 = udiv i8 %x, 202
  %a9 = insertvalue [16 x i8] %a8, i8 %r9, 9
  %r10 = udiv i8 %x, 203
  %a10 = insertvalue [16 x i8] %a9, i8 %r10, 10
  %r11 = udiv i8 %x, 204
  %a11 = insertvalue [16 x i8] %a10, i8 %r11, 11
  %r12 = udiv i8 %x, 205
  %a12 = insertvalue [16 x i8] %a11, i8 %r12, 12
  %r13 = udiv i8 %x, 206
  %a13 = insertvalue [16 x i8] %a12, i8 %r13, 13
  %r14 = udiv i8 %x, 207
  %a14 = insertvalue [16 x i8] %a13, i8 %r14, 14
  %r15 = udiv i8 %x, 208
  %a15 = insertvalue [16 x i8] %a14, i8 %r15, 15
  ret [16 x i8] %a15
}

; Every dividend, by 209 to 224.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_209(
; CHECK-NOT: {{div|rem}}
define [16 x i8] @from_209(i8 noundef %x) {
  %r0 = udiv i8 %x, 209
  %a0 = insertvalue [16 x i8] zeroinitializer, i8 %r0, 0
  %r1 = udiv i8 %x, 210
  %a1 = insertvalue [16 x i8] %a0, i8 %r1, 1
  %r2 = udiv i8 %x, 211
  %a2 = insertvalue [16 x i8] %a1, i8 %r2, 2
  %r3 = udiv i8 %x, 212
  %a3 = insertvalue [16 x i8] %a2, i8 %r3, 3
  %r4 = udiv i8 %x, 213
  %a4 = insertvalue [16 x i8] %a3, i8 %r4, 4
  %r5 = udiv i8 %x, 214
  %a5 = insertvalue [16 x i8] %a4, i8 %r5, 5
  %r6 = udiv i8 %x, 215
  %a6 = insertvalue [16 x i8] %a5, i8 %r6, 6
  %r7 = udiv i8 %x, 216
  %a7 = insertvalue [16 x i8] %a6, i8 %r7, 7
  %r8 = udiv i8 %x, 217
  %a8 = insertvalue [16 x i8] %a7, i8 %r8, 8
  %r9 = udiv i8 %x, 218
  %a9 = insertvalue [16 x i8] %a8, i8 %r9, 9
  %r10 = udiv i8 %x, 219
  %a10 = insertvalue [16 x i8] %a9, i8 %r10, 10
  %r11 = udiv i8 %x, 220
  %a11 = insertvalue [16 x i8] %a10, i8 %r11, 11
  %r12 = udiv i8 %x, 221
  %a12 = insertvalue [16 x i8] %a11, i8 %r12, 12
  %r13 = udiv i8 %x, 222
  %a13 = insertvalue [16 x i8] %a12, i8 %r13, 13
  %r14 = udiv i8 %x, 223
  %a14 = insertvalue [16 x i8] %a13, i8 %r14, 14
  %r15 = udiv i8 %x, 224
  %a15 = insertvalue [16 x i8] %a14, i8 %r15, 15
  ret [16 x i8] %a15
}

; Every dividend, by 225 to 240.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_225(
; CHECK-NOT: {{div|rem}}
define [16 x i8] @from_225(i8 noundef %x) {
  %r0 = udiv i8 %x, 225
  %a0 = insertvalue [16 x i8] zeroinitializer, i8 %r0, 0
  %r1 = udiv i8 %x, 226
  %a1 = insertvalue [16 x i8] %a0, i8 %r1, 1
  %r2 = udiv i8 %x, 227
  %a2 = insertvalue [16 x i8] %a1, i8 %r2, 2
  %r3 = udiv i8 %x, 228
  %a3 = insertvalue [16 x i8] %a2, i8 %r3, 3
  %r4 = udiv i8 %x, 229
  %a4 = insertvalue [16 x i8] %a3, i8 %r4, 4
  %r5 = udiv i8 %x, 230
  %a5 = insertvalue [16 x i8] %a4, i8 %r5, 5
  %r6 = udiv i8 %x, 231
  %a6 = insertvalue [16 x i8] %a5, i8 %r6, 6
  %r7 = udiv i8 %x, 232
  %a7 = insertvalue [16 x i8] %a6, i8 %r7, 7
  %r8 = udiv i8 %x, 233
  %a8 = insertvalue [16 x i8] %a7, i8 %r8, 8
  %r9 = udiv i8 %x, 234
  %a9 = insertvalue [16 x i8] %a8, i8 %r9, 9
  %r10 = udiv i8 %x, 235
  %a10 = insertvalue [16 x i8] %a9, i8 %r10, 10
  %r11 = udiv i8 %x, 236
  %a11 = insertvalue [16 x i8] %a10, i8 %r11, 11
  %r12 = udiv i8 %x, 237
  %a12 = insertvalue [16 x i8] %a11, i8 %r12, 12
  %r13 = udiv i8 %x, 238
  %a13 = insertvalue [16 x i8] %a12, i8 %r13, 13
  %r14 = udiv i8 %x, 239
  %a14 = insertvalue [16 x i8] %a13, i8 %r14, 14
  %r15 = udiv i8 %x, 240
  %a15 = insertvalue [16 x i8] %a14, i8 %r15, 15
  ret [16 x i8] %a15
}

; Every dividend, by 241 to 255.
; Element N of the result is `%rN`.
; CHECK-LABEL: @from_241(
; CHECK-NOT: {{div|rem}}
define [15 x i8] @from_241(i8 noundef %x) {
  %r0 = udiv i8 %x, 241
  %a0 = insertvalue [15 x i8] zeroinitializer, i8 %r0, 0
  %r1 = udiv i8 %x, 242
  %a1 = insertvalue [15 x i8] %a0, i8 %r1, 1
  %r2 = udiv i8 %x, 243
  %a2 = insertvalue [15 x i8] %a1, i8 %r2, 2
  %r3 = udiv i8 %x, 244
  %a3 = insertvalue [15 x i8] %a2, i8 %r3, 3
  %r4 = udiv i8 %x, 245
  %a4 = insertvalue [15 x i8] %a3, i8 %r4, 4
  %r5 = udiv i8 %x, 246
  %a5 = insertvalue [15 x i8] %a4, i8 %r5, 5
  %r6 = udiv i8 %x, 247
  %a6 = insertvalue [15 x i8] %a5, i8 %r6, 6
  %r7 = udiv i8 %x, 248
  %a7 = insertvalue [15 x i8] %a6, i8 %r7, 7
  %r8 = udiv i8 %x, 249
  %a8 = insertvalue [15 x i8] %a7, i8 %r8, 8
  %r9 = udiv i8 %x, 250
  %a9 = insertvalue [15 x i8] %a8, i8 %r9, 9
  %r10 = udiv i8 %x, 251
  %a10 = insertvalue [15 x i8] %a9, i8 %r10, 10
  %r11 = udiv i8 %x, 252
  %a11 = insertvalue [15 x i8] %a10, i8 %r11, 11
  %r12 = udiv i8 %x, 253
  %a12 = insertvalue [15 x i8] %a11, i8 %r12, 12
  %r13 = udiv i8 %x, 254
  %a13 = insertvalue [15 x i8] %a12, i8 %r13, 13
  %r14 = udiv i8 %x, 255
  %a14 = insertvalue [15 x i8] %a13, i8 %r14, 14
  ret [15 x i8] %a14
}
