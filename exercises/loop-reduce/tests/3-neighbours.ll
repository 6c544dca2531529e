target triple = "riscv64-unknown-linux-gnu"

; `a[i]`, `a[i + 1]` and `a[i + 2]` share one sum.
; CHECK-LABEL: @smooth(
; CHECK-NOT: {{phi.*[[:space:]].*phi.*[[:space:]].*phi}}
define void @smooth(ptr %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %left = getelementptr i32, ptr %a, i64 %i
  %j = add i64 %i, 2
  %right = getelementptr i32, ptr %a, i64 %j
  %k = add i64 %i, 1
  %middle = getelementptr i32, ptr %a, i64 %k
  %x = load i32, ptr %left
  %y = load i32, ptr %right
  %sum = add i32 %x, %y
  store i32 %sum, ptr %middle
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, 8
  br i1 %more, label %loop, label %done

done:
  ret void
}

; Two arrays are no constant apart.
; CHECK-LABEL: @copy(
; CHECK: phi
; CHECK-NOT: {{mul|shl}}
; CHECK-NOT: getelementptr {{.*(i16|i32|%point|x i8\]), ptr .*, i[0-9]+ %}}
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
