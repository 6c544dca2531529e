; The loop ends by the first exit that it gets to.
; CHECK-LABEL: @either:
; CHECK-NOT: count(%loop) = unknown
define void @either(i8 %a, i8 %b) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %found = icmp eq i8 %i, %a
  br i1 %found, label %done, label %latch

latch:
  %next = add i8 %i, 1
  %more = icmp ne i8 %i, %b
  br i1 %more, label %loop, label %done

done:
  ret void
}

; The test for 3 is made only if `%look` is true, so it bounds nothing.
; CHECK-LABEL: @skipped:
; CHECK: max(%loop) = 9
define void @skipped(i1 %look) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  br i1 %look, label %test, label %latch

test:
  %found = icmp eq i8 %i, 3
  br i1 %found, label %done, label %latch

latch:
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 10
  br i1 %more, label %loop, label %done

done:
  ret void
}
