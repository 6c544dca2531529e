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

; Nor does it add a constant to an index. One member that is not free is enough to need a sum.
; CHECK-LABEL: @neighbours(
; CHECK: phi
; CHECK-NOT: {{mul|shl}}
; CHECK-NOT: getelementptr {{.*(i16|i32|%point|x i8\]), ptr .*, i[0-9]+ %}}
define void @neighbours(ptr %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %here = getelementptr i32, ptr %a, i64 %i
  %there = getelementptr i32, ptr %here, i64 1
  %x = load i32, ptr %there
  store i32 %x, ptr %here
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, 8
  br i1 %more, label %loop, label %done

done:
  ret void
}

; The size of a load is that of its type, and the size of a store that of its value.
; CHECK-LABEL: @sizes(
; CHECK-NOT: {{phi.*[[:space:]].*phi}}
define void @sizes(ptr %a, ptr %b) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr i16, ptr %b, i64 %i
  %to = getelementptr i32, ptr %a, i64 %i
  %x = load i16, ptr %from
  %wide = zext i16 %x to i64
  %both = xor i64 %wide, %i
  %y = trunc i64 %both to i32
  store i32 %y, ptr %to
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, 8
  br i1 %more, label %loop, label %done

done:
  ret void
}
