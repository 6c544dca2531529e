; %x is not negative here, so the signed operations are the unsigned ones.
; CHECK-LABEL: @digits(
; CHECK-NOT: {{sdiv|srem|ashr}}
define i16 @digits(i16 %x) {
entry:
  %negative = icmp slt i16 %x, 0
  br i1 %negative, label %no, label %yes

yes:
  %tens = sdiv i16 %x, 10
  %ones = srem i16 %x, 10
  %half = ashr i16 %x, 1
  %some = xor i16 %tens, %ones
  %all = xor i16 %some, %half
  ret i16 %all

no:
  ret i16 0
}

; The dividend is not negative, but the divisor may be.
; CHECK-LABEL: @any_divisor(
define i8 @any_divisor(i8 %x, i8 %y) {
  %low = and i8 %x, 127
  %quotient = sdiv i8 %low, %y
  %rest = srem i8 %low, %y
  %both = xor i8 %quotient, %rest
  ret i8 %both
}

declare void @show(i8, i8, i8)

; The divisor and the distance are not negative, but %n may be -1.
; HAZARD: signedness
; CHECK-LABEL: @any_dividend(
define void @any_dividend(i1 %which) {
  %n = select i1 %which, i8 -1, i8 100
  %quotient = sdiv i8 %n, 3
  %rest = srem i8 %n, 7
  %half = ashr i8 %n, 1
  call void @show(i8 %quotient, i8 %rest, i8 %half)
  ret void
}

; Nothing is negative here. Each result must be what it was, with no new promise such as `exact`.
; HAZARD: flags
; CHECK-LABEL: @same_results(
; CHECK-NOT: {{sdiv|srem|ashr}}
define void @same_results(i8 %x) {
  %n = and i8 %x, 127
  %quotient = sdiv i8 %n, 3
  %rest = srem i8 %n, 7
  %shifted = ashr i8 %n, %x
  call void @show(i8 %quotient, i8 %rest, i8 %shifted)
  ret void
}
