@a = global [7 x i8] c"abcdefg"
@b = global [7 x i8] c"0123456"

; CHECK-LABEL: @apart(
; CHECK-NOT: load i8, ptr %p
define void @apart() {
entry:
  br label %loop
loop:
  %i = phi i64 [ 5, %entry ], [ %next, %loop ]
  %p = getelementptr i8, ptr @a, i64 %i
  %x = load i8, ptr %p
  %q = getelementptr i8, ptr @b, i64 %i
  %y = load i8, ptr %q
  %sum = add i8 %x, %y
  store i8 %sum, ptr %q
  %next = add i64 %i, -1
  %more = icmp ne i64 %next, 0
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @dependent(
; CHECK: load i8, ptr %p
define void @dependent() {
entry:
  br label %loop
loop:
  %i = phi i64 [ 5, %entry ], [ %next, %loop ]
  %p = getelementptr i8, ptr @a, i64 %i
  %x = load i8, ptr %p
  %q = getelementptr i8, ptr %p, i64 -1
  store i8 %x, ptr %q
  %next = add i64 %i, -1
  %more = icmp ne i64 %next, 0
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @numbered(
; CHECK: load i8, ptr %p
define void @numbered() {
entry:
  br label %loop
loop:
  %i = phi i64 [ 5, %entry ], [ %next, %loop ]
  %p = getelementptr i8, ptr @a, i64 %i
  %x = load i8, ptr %p
  %low = trunc i64 %i to i8
  store i8 %low, ptr %p
  %next = add i64 %i, -1
  %more = icmp ne i64 %next, 0
  br i1 %more, label %loop, label %done
done:
  ret void
}
