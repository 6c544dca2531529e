declare void @visit(i32)

; A loop of eight becomes eight calls.
; CHECK-LABEL: @eight(
; CHECK-NOT: br i1
; CHECK-COUNT-8: call void @visit
; CHECK-NOT: {{call|br i1}}
define void @eight() {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @visit(i32 %i)
  %next = add i32 %i, 1
  %go = icmp slt i32 %next, 8
  br i1 %go, label %loop, label %done

done:
  ret void
}
