target triple = "x86_64-unknown-linux-gnu"

%point = type { i32, i32, i32 }

; The fields of one struct share a sum, whichever comes first.
; CHECK-LABEL: @flatten(
; CHECK-NOT: {{phi.*[[:space:]].*phi.*[[:space:]].*phi}}
define void @flatten(ptr %points) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %z = getelementptr %point, ptr %points, i64 %i, i32 2
  %x = getelementptr %point, ptr %points, i64 %i, i32 0
  %h = load i32, ptr %z
  store i32 %h, ptr %x
  %n = trunc i64 %i to i32
  store i32 %n, ptr %z
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, 8
  br i1 %more, label %loop, label %done

done:
  ret void
}
