; 0 to 127, plus 100, wraps around to negative numbers.
; HAZARD: signedness
define i1 @wraps(i8 %x) {
  %low = and i8 %x, 127
  %sum = add i8 %low, 100
  %negative = icmp slt i8 %sum, 0
  ret i1 %negative
}

; The divisor may be 4 or 9, so the remainder may be as much as 8.
define i1 @two_divisors(i8 %x, i1 %which) {
  %divisor = select i1 %which, i8 4, i8 9
  %rest = urem i8 %x, %divisor
  %small = icmp ult i8 %rest, 8
  ret i1 %small
}

; At 128 bits, the bounds overflow in Rust too.
; HAZARD: width
define i1 @widest(i128 %a, i128 %b) {
  %sum = add i128 %a, %b
  %shifted = lshr i128 %sum, 1
  %small = icmp ult i128 %shifted, 5
  ret i1 %small
}

declare void @show(...)

; -2 to 3, plus 10 to 20, is 8 to 23, and both ends can be reached.
; CHECK-LABEL: @sum_ends(
define void @sum_ends(i1 %which, i1 %other) {
  %a = select i1 %which, i8 -2, i8 3
  %b = select i1 %other, i8 10, i8 20
  %sum = add i8 %a, %b
  %lowest = icmp eq i8 %sum, 8
  %highest = icmp eq i8 %sum, 23
  call void (...) @show(i1 %lowest, i1 %highest)
  ret void
}

; This sum wraps at its lower end only, and at 128 bits.
; HAZARD: width
; CHECK-LABEL: @wraps_below(
define i1 @wraps_below(i128 %x, i1 %which) {
  %step = select i1 %which, i128 -1, i128 0
  %sum = add i128 %x, %step
  %negative = icmp slt i128 %sum, 0
  ret i1 %negative
}

; And this one at its upper end only.
; HAZARD: width
; CHECK-LABEL: @wraps_above(
define i1 @wraps_above(i128 %x, i1 %which) {
  %step = select i1 %which, i128 1, i128 0
  %sum = add i128 %x, %step
  %negative = icmp slt i128 %sum, 0
  ret i1 %negative
}

; Numbers that are not 0 can give 0 in each of these, and each can reach its upper bound.
; CHECK-LABEL: @down_to_zero(
define void @down_to_zero(i1 %which, i1 %other) {
  %a = select i1 %which, i8 4, i8 15
  %b = select i1 %other, i8 1, i8 4
  %masked = and i8 %a, %b
  %rest = urem i8 %a, %b
  %shifted = lshr i8 %a, %b
  %masked.low = icmp eq i8 %masked, 0
  %masked.high = icmp eq i8 %masked, 4
  %rest.low = icmp eq i8 %rest, 0
  %rest.high = icmp eq i8 %rest, 3
  %shifted.low = icmp eq i8 %shifted, 0
  %shifted.high = icmp eq i8 %shifted, 7
  call void (...) @show(i1 %masked.low, i1 %masked.high, i1 %rest.low, i1 %rest.high)
  call void (...) @show(i1 %shifted.low, i1 %shifted.high)
  ret void
}

; `and`, `urem` and `lshr` read their operands as unsigned, so -2 is large.
; HAZARD: signedness
; CHECK-LABEL: @top_bit(
define void @top_bit(i8 %x) {
  %masked = and i8 %x, -2
  %rest = urem i8 %x, -2
  %shifted = lshr i8 %x, 1
  %masked.large = icmp ugt i8 %masked, 200
  %rest.large = icmp ugt i8 %rest, 200
  %shifted.large = icmp ugt i8 %shifted, 100
  call void (...) @show(i1 %masked.large, i1 %rest.large, i1 %shifted.large)
  ret void
}

; The rules for those, and for `add`, do not hold for their relatives.
; HAZARD: signedness
; CHECK-LABEL: @relatives(
define void @relatives(i8 %x) {
  %low = and i8 %x, 7
  %difference = sub i8 %low, 3
  %set = or i8 %low, 8
  %flipped = xor i8 %low, 8
  %rest = srem i8 %x, 8
  %right = ashr i8 %x, 5
  %left = shl i8 %low, 1
  %a = icmp slt i8 %difference, 0
  %b = icmp ult i8 %set, 9
  %c = icmp ult i8 %flipped, 9
  %d = icmp ult i8 %rest, 8
  %e = icmp ult i8 %right, 8
  %f = icmp ult i8 %left, 8
  call void (...) @show(i1 %a, i1 %b, i1 %c, i1 %d, i1 %e, i1 %f)
  ret void
}

; A divisor of 0 and a shift that is too far must not stop the compiler.
; HAZARD: trap, poison
; CHECK-LABEL: @undefined(
define i128 @undefined(i1 %danger, i128 %x) {
entry:
  br i1 %danger, label %undefined, label %safe
undefined:
  %rest = urem i128 %x, 0
  %far = lshr i128 %rest, 128
  %farther = lshr i128 %far, -1
  ret i128 %farther
safe:
  ret i128 1
}

; If %x is poison, so is %low, and `freeze` may make any number of that. It has no range.
; HAZARD: poison
; CHECK-LABEL: @frozen(
; CHECK: icmp
define void @frozen(i8 %x) {
  %low = and i8 %x, 15
  %fixed = freeze i8 %low
  %small = icmp ult i8 %fixed, 16
  call void (...) @show(i8 %fixed, i1 %small)
  ret void
}

; In each of these sums, one end of the range wraps and the other does not.
; HAZARD: signedness
; CHECK-LABEL: @one_end_wraps(
define void @one_end_wraps(i1 %which) {
  %high = select i1 %which, i8 100, i8 127
  %up = add i8 %high, 1
  %low = select i1 %which, i8 -128, i8 -100
  %down = add i8 %low, -1
  %a = icmp slt i8 %up, 0
  %b = icmp slt i8 %down, 0
  call void (...) @show(i1 %a, i1 %b)
  ret void
}
