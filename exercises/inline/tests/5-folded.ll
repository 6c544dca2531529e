define i32 @stir(i32 %a0) {
  %a1 = xor i32 %a0, 3
  %a2 = mul i32 %a1, 5
  %a3 = xor i32 %a2, 7
  %a4 = mul i32 %a3, 9
  %a5 = xor i32 %a4, 11
  %a6 = mul i32 %a5, 13
  %a7 = xor i32 %a6, 15
  %a8 = mul i32 %a7, 17
  %a9 = xor i32 %a8, 19
  %a10 = mul i32 %a9, 21
  %a11 = xor i32 %a10, 23
  %a12 = mul i32 %a11, 25
  %a13 = xor i32 %a12, 27
  %a14 = mul i32 %a13, 29
  %a15 = xor i32 %a14, 31
  %a16 = mul i32 %a15, 33
  %a17 = xor i32 %a16, 35
  %a18 = mul i32 %a17, 37
  %a19 = xor i32 %a18, 39
  %a20 = mul i32 %a19, 41
  %a21 = xor i32 %a20, 43
  %a22 = mul i32 %a21, 45
  %a23 = xor i32 %a22, 47
  %a24 = mul i32 %a23, 49
  %a25 = xor i32 %a24, 51
  %a26 = mul i32 %a25, 53
  %a27 = xor i32 %a26, 55
  %a28 = mul i32 %a27, 57
  %a29 = xor i32 %a28, 59
  %a30 = mul i32 %a29, 61
  %a31 = xor i32 %a30, 63
  %a32 = mul i32 %a31, 65
  %a33 = xor i32 %a32, 67
  %a34 = mul i32 %a33, 69
  %a35 = xor i32 %a34, 71
  %a36 = mul i32 %a35, 73
  %a37 = xor i32 %a36, 75
  %a38 = mul i32 %a37, 77
  %a39 = xor i32 %a38, 79
  %a40 = mul i32 %a39, 81
  %a41 = xor i32 %a40, 83
  %a42 = mul i32 %a41, 85
  %a43 = xor i32 %a42, 87
  %a44 = mul i32 %a43, 89
  %a45 = xor i32 %a44, 91
  %a46 = mul i32 %a45, 93
  %a47 = xor i32 %a46, 95
  %a48 = mul i32 %a47, 97
  %a49 = xor i32 %a48, 99
  %a50 = mul i32 %a49, 101
  %a51 = xor i32 %a50, 103
  %a52 = mul i32 %a51, 105
  %a53 = xor i32 %a52, 107
  %a54 = mul i32 %a53, 109
  %a55 = xor i32 %a54, 111
  %a56 = mul i32 %a55, 113
  %a57 = xor i32 %a56, 115
  %a58 = mul i32 %a57, 117
  %a59 = xor i32 %a58, 119
  %a60 = mul i32 %a59, 121
  %a61 = xor i32 %a60, 123
  %a62 = mul i32 %a61, 125
  %a63 = xor i32 %a62, 127
  %a64 = mul i32 %a63, 129
  ret i32 %a64
}

; No branch is decided, but every instruction folds, and so costs nothing.
; CHECK-LABEL: define {{.*}}@stirred(
; CHECK-NOT: call
define i32 @stirred() {
  %result = call i32 @stir(i32 7)
  ret i32 %result
}
