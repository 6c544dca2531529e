declare void @visit(i8)
declare void @work()

; Thirty copies of seven calls are too many.
; CHECK-LABEL: @large(
; CHECK: call void @visit
; CHECK-NOT: call void @visit
define void @large() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  call void @visit(i8 %i)
  call void @work()
  call void @work()
  call void @work()
  call void @work()
  call void @work()
  call void @work()
  %next = add i8 %i, 1
  %go = icmp ult i8 %next, 30
  br i1 %go, label %loop, label %done

done:
  ret void
}
