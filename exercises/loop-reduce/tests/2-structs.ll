target triple = "x86_64-unknown-linux-gnu"

%point = type { i32, i32, i32 }

; No machine scales an index by 12.
; CHECK-LABEL: @heights(
; CHECK: phi
; CHECK-NOT: {{mul|shl}}
; CHECK-NOT: getelementptr {{.*(i16|i32|%point|x i8\]), ptr .*, i[0-9]+ %}}
define void @heights(ptr %points) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %z = getelementptr %point, ptr %points, i64 %i, i32 2
  %h = trunc i64 %i to i32
  store i32 %h, ptr %z
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, 8
  br i1 %more, label %loop, label %done

done:
  ret void
}
