declare void @visit(i32)

; A hundred calls are too many to unroll fully, and a call costs far more than the loop's test.
; CHECK-LABEL: @hundred(
; CHECK: call void @visit
; CHECK-NOT: call void @visit
define void @hundred() {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @visit(i32 %i)
  %next = add i32 %i, 1
  %go = icmp slt i32 %next, 100
  br i1 %go, label %loop, label %done

done:
  ret void
}
