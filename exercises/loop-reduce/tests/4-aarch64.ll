target triple = "aarch64-unknown-linux-gnu"

; AArch64 scales an index by the size of the access.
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

; But not by any other.
; CHECK-LABEL: @low_bytes(
; CHECK: phi
; CHECK-NOT: {{mul|shl}}
; CHECK-NOT: getelementptr {{.*(i16|i32|%point|x i8\]), ptr .*, i[0-9]+ %}}
define void @low_bytes(ptr %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i32, ptr %a, i64 %i
  store i8 0, ptr %at
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, 8
  br i1 %more, label %loop, label %done

done:
  ret void
}
