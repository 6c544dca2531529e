; One call has an addition pending, and the other has nothing, but must keep the sum so far.
; CHECK-LABEL: @ones(
; CHECK-NOT: call
define i8 @ones(i8 %n) {
entry:
  %half = lshr i8 %n, 1
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %test

test:
  %bit = trunc i8 %n to i1
  br i1 %bit, label %odd, label %even

odd:
  %rest = call i8 @ones(i8 %half)
  %more = add i8 %rest, 1
  ret i8 %more

even:
  %same = call i8 @ones(i8 %half)
  ret i8 %same

done:
  ret i8 0
}

; There are two ways to stop, and both must add the sum so far.
; CHECK-LABEL: define {{.*}}@low_ones(
; CHECK-NOT: call
define i8 @low_ones(i8 %n) {
entry:
  %half = lshr i8 %n, 1
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %test

test:
  %bit = trunc i8 %n to i1
  br i1 %bit, label %odd, label %even

odd:
  %rest = call i8 @low_ones(i8 %half)
  %more = add i8 %rest, 1
  ret i8 %more

even:
  ret i8 %n

done:
  ret i8 3
}

; One call has an addition pending, and the other a multiplication. No accumulator serves both.
; CHECK-LABEL: define {{.*}}@two_operations(
define i8 @two_operations(i8 %n) {
entry:
  %half = lshr i8 %n, 1
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %test

test:
  %bit = trunc i8 %n to i1
  br i1 %bit, label %odd, label %even

odd:
  %rest = call i8 @two_operations(i8 %half)
  %more = add i8 %rest, 1
  ret i8 %more

even:
  %other = call i8 @two_operations(i8 %half)
  %triple = mul i8 %other, 3
  ret i8 %triple

done:
  ret i8 3
}
