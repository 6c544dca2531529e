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

; The first two loops must stay, but that is no reason to leave the third.
; CHECK-LABEL: @one_of_three(
; CHECK-COUNT-3: mul
define i8 @one_of_three(i8 %x) {
entry:
  br label %halve

halve:
  %y = phi i8 [ %x, %entry ], [ %half, %halve ]
  %half = lshr i8 %y, 1
  %large = icmp ugt i8 %half, 9
  br i1 %large, label %halve, label %calls

calls:
  %i = phi i8 [ 0, %halve ], [ %next, %calls ]
  call void @visit(i8 %i)
  %next = add i8 %i, 1
  %go = icmp ult i8 %next, %half
  br i1 %go, label %calls, label %few

few:
  %few.i = phi i8 [ 0, %calls ], [ %few.next, %few ]
  %few.x = phi i8 [ %half, %calls ], [ %few.y, %few ]
  %few.y = mul i8 %few.x, 3
  %few.next = add i8 %few.i, 1
  %few.go = icmp ult i8 %few.next, 3
  br i1 %few.go, label %few, label %done

done:
  ret i8 %few.y
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
