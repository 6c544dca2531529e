; Only the counter's test is known. Each of the four copies keeps its own way out.
; CHECK-LABEL: @find(
; CHECK-COUNT-4: load
define i8 @find(ptr %a, i8 %key) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %at = getelementptr i8, ptr %a, i8 %i
  %item = load i8, ptr %at
  %found = icmp ult i8 %item, %key
  br i1 %found, label %done, label %latch

latch:
  %next = add i8 %i, 1
  %go = icmp ult i8 %next, 4
  br i1 %go, label %loop, label %done

done:
  %where = phi i8 [ %i, %loop ], [ -1, %latch ]
  ret i8 %where
}
