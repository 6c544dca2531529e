; BEYOND-LLVM: LLVM lets only one call add to the accumulator.

; Both calls have an addition pending.
; CHECK-LABEL: define {{.*}}@weighs(
; CHECK-NOT: call
define i8 @weighs(i8 %n) {
entry:
  %half = lshr i8 %n, 1
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %test

test:
  %bit = trunc i8 %n to i1
  br i1 %bit, label %odd, label %even

odd:
  %rest = call i8 @weighs(i8 %half)
  %more = add i8 %rest, 1
  ret i8 %more

even:
  %other = call i8 @weighs(i8 %half)
  %much = add i8 16, %other
  ret i8 %much

done:
  ret i8 3
}
