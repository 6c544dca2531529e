; Nothing in the loop can write `*%factor`, since `%a` is `noalias`.
; CHECK-LABEL: @fill(
; CHECK: phi
; CHECK-NOT: load
define void @fill(ptr noalias %a, ptr %factor, i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %by = load i8, ptr %factor
  %value = mul i8 %by, %i
  %at = getelementptr i8, ptr %a, i8 %i
  store i8 %value, ptr %at
  %next = add i8 %i, 1
  %go = icmp slt i8 %next, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

@step = global i8 3

; A global variable can be loaded even if the loop makes no trip.
; CHECK-LABEL: @global(
; CHECK: phi
; CHECK-NOT: load
define i8 @global(i8 %n) {
entry:
  br label %header

header:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %go = icmp slt i8 %i, %n
  br i1 %go, label %body, label %done

body:
  %step = load i8, ptr @step
  %next = add i8 %i, %step
  br label %header

done:
  ret i8 %i
}
