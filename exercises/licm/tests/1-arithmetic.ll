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

declare void @show(i8)

; Floats, comparisons and choices leave too. A division of floats cannot trap.
; HAZARD: float
; CHECK-LABEL: @other_kinds(
; CHECK: phi
; CHECK-NOT: {{fdiv|fneg|fcmp|icmp|select}}
define i8 @other_kinds(float %x, i1 %c) {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %inverse = fdiv float 1.0, %x
  %negated = fneg float %inverse
  %is_small = fcmp olt float %negated, 2.0
  %agrees = icmp eq i1 %is_small, %c
  %chosen = select i1 %agrees, i8 1, i8 2
  call void @show(i8 %chosen)
  br i1 %again, label %loop, label %done

done:
  ret i8 %chosen
}

@pair = global [2 x i8] zeroinitializer

; In each of these, only the last operand changes from trip to trip.
; CHECK-LABEL: @last_operand(
define i8 @last_operand(i1 %c) {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %i = zext i1 %again to i8
  %chosen = select i1 %c, i8 7, i8 %i
  %at = getelementptr [2 x i8], ptr @pair, i64 0, i8 %i
  %turned = call i8 @llvm.fshl.i8(i8 1, i8 2, i8 %i)
  store i8 %chosen, ptr %at
  br i1 %again, label %loop, label %done

done:
  ret i8 %turned
}
