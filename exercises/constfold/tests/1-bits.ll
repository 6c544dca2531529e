; 1100 and 1010.
; CHECK-LABEL: @both(
; CHECK-NEXT: ret i8 8
define i8 @both() {
  %r = and i8 12, 10
  ret i8 %r
}

; 1100 or 1010.
; CHECK-LABEL: @either(
; CHECK-NEXT: ret i8 14
define i8 @either() {
  %r = or i8 12, 10
  ret i8 %r
}

; 1100 xor 1010.
; CHECK-LABEL: @differ(
; CHECK-NEXT: ret i8 6
define i8 @differ() {
  %r = xor i8 12, 10
  ret i8 %r
}

; A condition is an integer of one bit, so 1 + 1 is 0.
; CHECK-LABEL: @truth(
; CHECK-NEXT: ret i1 false
define i1 @truth() {
  %r = add i1 true, true
  ret i1 %r
}

; The bits above the 64th count too.
; HAZARD: width
; CHECK-LABEL: @wide(
; CHECK-NOT: {{and|xor| or}}
define i65 @wide() {
  %a = or i65 -18446744073709551616, 5
  %b = xor i65 %a, 1
  %r = and i65 %b, -2
  ret i65 %r
}
