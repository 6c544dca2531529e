target triple = "x86_64-unknown-linux-gnu"

; Each call must be made, and in its turn.
; CHECK-LABEL: @calls(
define void @calls(ptr %out, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 7, ptr %out.to
  call void @visit(i64 %i)
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; Neighbouring trips do not write neighbouring elements.
; CHECK-LABEL: @every_other(
define void @every_other(ptr %out, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %j = shl i64 %i, 1
  %out.to = getelementptr i32, ptr %out, i64 %j
  store i32 7, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; A volatile store keeps its size.
; CHECK-LABEL: @device(
define void @device(ptr %out, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %out.to = getelementptr i32, ptr %out, i64 %i
  store volatile i32 7, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

declare void @visit(i64)
