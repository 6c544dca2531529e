; BEYOND-LLVM: LLVM follows only one jump on the way to the `ret`.

; From the inside out, -100 + 100 + 100 never overflows. From the outside in, it does.
; HAZARD: flags, poison
; CHECK-LABEL: define {{.*}}@balance(
; CHECK-NOT: call {{.*}}@balance
define i8 @balance(i8 %n) {
entry:
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %more

more:
  %less = lshr i8 %n, 1
  %rest = call i8 @balance(i8 %less)
  %result = add nsw i8 %rest, 100
  br label %join

join:
  br label %done

done:
  %answer = phi i8 [ -100, %entry ], [ %result, %join ]
  ret i8 %answer
}

; From the inside out, every product is 0. From the outside in, they overflow as unsigned numbers.
; HAZARD: flags
; CHECK-LABEL: define {{.*}}@vanishes(
define i8 @vanishes(i8 %n) {
entry:
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %more

more:
  %less = lshr i8 %n, 1
  %rest = call i8 @vanishes(i8 %less)
  %result = mul nuw i8 %rest, 100
  br label %join

join:
  br label %done

done:
  %answer = phi i8 [ 0, %entry ], [ %result, %join ]
  ret i8 %answer
}
