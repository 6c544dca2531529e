; Each copy takes its `%a` from the `%b` of the one before, and the result comes from the last.
; CHECK-LABEL: @fibonacci(
; CHECK-NOT: br i1
define i8 @fibonacci(i8 %first, i8 %second) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %b = phi i8 [ %second, %entry ], [ %sum, %loop ]
  %a = phi i8 [ %first, %entry ], [ %b, %loop ]
  %sum = add i8 %a, %b
  %next = add i8 %i, 1
  %go = icmp ult i8 %next, 5
  br i1 %go, label %loop, label %done

done:
  ret i8 %a
}
