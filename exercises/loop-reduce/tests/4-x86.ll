target triple = "x86_64-unknown-linux-gnu"

%point = type { i32, i32, i32 }

; x86-64 forms `a + i*4` for free, so sums would only add work.
; CHECK-LABEL: @copy(
; CHECK-NOT: {{phi.*[[:space:]].*phi}}
define void @copy(ptr %a, ptr %b) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr i32, ptr %b, i64 %i
  %to = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %from
  store i32 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, 8
  br i1 %more, label %loop, label %done

done:
  ret void
}

; A step of 12 is not free, but one sum can be the index of all three arrays.
; CHECK-LABEL: @points(
; CHECK-NOT: {{phi.*[[:space:]].*phi.*[[:space:]].*phi}}
define void @points(ptr %a, ptr %b, ptr %c) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr %point, ptr %b, i64 %i
  %to = getelementptr %point, ptr %a, i64 %i
  %x = load i32, ptr %from
  store i32 %x, ptr %to
  %also = getelementptr %point, ptr %c, i64 %i
  store i32 %x, ptr %also
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, 8
  br i1 %more, label %loop, label %done

done:
  ret void
}

; The counter goes up by 2, so the scale is half of the step.
; CHECK-LABEL: @evens(
; CHECK-NOT: {{phi.*[[:space:]].*phi}}
define void @evens(ptr %a, ptr %b) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 2, %entry ], [ %next, %loop ]
  %from = getelementptr i32, ptr %b, i64 %i
  %to = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %from
  store i32 %x, ptr %to
  %next = add i64 %i, 2
  %more = icmp ult i64 %next, 12
  br i1 %more, label %loop, label %done

done:
  ret void
}
