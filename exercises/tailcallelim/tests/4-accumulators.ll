; The product can be gathered on the way in.
; CHECK-LABEL: define {{.*}}@product(
; CHECK-NOT: call {{.*}}@product
define i8 @product(i8 %n) {
entry:
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %more

more:
  %less = lshr i8 %n, 1
  %rest = call i8 @product(i8 %less)
  %result = mul i8 %n, %rest
  ret i8 %result

done:
  ret i8 1
}

; The last call returns 5 and not 0, which must still be added.
; CHECK-LABEL: define {{.*}}@sum(
; CHECK-NOT: call {{.*}}@sum
define i8 @sum(i8 %n) {
entry:
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %more

more:
  %less = lshr i8 %n, 1
  %rest = call i8 @sum(i8 %less)
  %result = add i8 %rest, %n
  ret i8 %result

done:
  ret i8 5
}

; An accumulator for `and` starts with every bit set.
; CHECK-LABEL: define {{.*}}@common(
; CHECK-NOT: call {{.*}}@common
define i8 @common(i8 %n) {
entry:
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %more

more:
  %less = lshr i8 %n, 1
  %rest = call i8 @common(i8 %less)
  %result = and i8 %rest, %n
  ret i8 %result

done:
  ret i8 -1
}

; One for `or` starts with no bit set. The other operand is computed only after the call.
; CHECK-LABEL: define {{.*}}@any_of(
; CHECK-NOT: call {{.*}}@any_of
define i8 @any_of(i8 %n) {
entry:
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %more

more:
  %less = lshr i8 %n, 1
  %rest = call i8 @any_of(i8 %less)
  %high = shl i8 %n, 4
  %result = or i8 %high, %rest
  ret i8 %result

done:
  ret i8 2
}

; So does one for `xor`, in each lane of a vector.
; HAZARD: vector
; CHECK-LABEL: define {{.*}}@parity(
; CHECK-NOT: call {{.*}}@parity
define <2 x i8> @parity(i8 %n, <2 x i8> %lanes) {
entry:
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %more

more:
  %less = lshr i8 %n, 1
  %rest = call <2 x i8> @parity(i8 %less, <2 x i8> %lanes)
  %result = xor <2 x i8> %rest, %lanes
  ret <2 x i8> %result

done:
  ret <2 x i8> <i8 1, i8 2>
}

; Every bit is more than 64 of them here.
; HAZARD: width
; CHECK-LABEL: define {{.*}}@wide(
; CHECK-NOT: call {{.*}}@wide
define i128 @wide(i8 %n) {
entry:
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %more

more:
  %less = lshr i8 %n, 1
  %rest = call i128 @wide(i8 %less)
  %result = and i128 %rest, -2
  ret i128 %result

done:
  ret i128 -1
}
