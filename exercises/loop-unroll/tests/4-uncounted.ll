; Nobody can tell how often this goes round, so every test must stay.
; CHECK-LABEL: @length(
define i64 @length(ptr %text) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i8, ptr %text, i64 %i
  %byte = load i8, ptr %at
  %next = add i64 %i, 1
  %go = icmp ugt i8 %byte, 100
  br i1 %go, label %loop, label %done

done:
  ret i64 %i
}

declare void @visit(i8)

; `#pragma nounroll` is honoured.
; CHECK-LABEL: @asked_not_to(
; CHECK: call void @visit
; CHECK-NOT: call void @visit
define void @asked_not_to() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  call void @visit(i8 %i)
  %next = add i8 %i, 1
  %go = icmp ult i8 %next, 4
  br i1 %go, label %loop, label %done, !llvm.loop !0

done:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
