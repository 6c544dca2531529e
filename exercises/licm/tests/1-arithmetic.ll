; `%a * %b + 1` is the same on every trip. The addition can leave once the product has.
; CHECK-LABEL: @chain(
; CHECK: mul
; CHECK: add
; CHECK: phi
; CHECK-NOT: mul
define i8 @chain(i8 %a, i8 %b, i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %mix = phi i8 [ 0, %entry ], [ %mixed, %loop ]
  %product = mul i8 %a, %b
  %key = add i8 %product, 1
  %turned = shl i8 %mix, 1
  %mixed = xor i8 %turned, %key
  %next = add i8 %i, 1
  %go = icmp slt i8 %next, %n
  br i1 %go, label %loop, label %done

done:
  ret i8 %mixed
}

; A phi stays, even if all its operands come from outside.
; CHECK-LABEL: @first_trip(
define i8 @first_trip(i8 %a, i8 %b, i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %step = phi i8 [ %a, %entry ], [ %b, %loop ]
  %next = add i8 %i, 1
  %go = icmp slt i8 %next, %n
  br i1 %go, label %loop, label %done

done:
  ret i8 %step
}
