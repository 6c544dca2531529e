; Doubling is no chain, and nor is going back and forth.
; CHECK-LABEL: @doubling:
define void @doubling(i8 %a) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %k = phi i8 [ 1, %entry ], [ %twice, %loop ]
  %swing = phi i8 [ %a, %entry ], [ %back, %loop ]
  %twice = add i8 %k, %k
  %back = sub i8 9, %swing
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; This step is not the same in each round.
; CHECK-LABEL: @loaded:
define void @loaded(ptr %p) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %k = phi i8 [ 1, %entry ], [ %on, %loop ]
  %step = load i8, ptr %p
  store i8 %k, ptr %p
  %on = add i8 %k, %step
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}
