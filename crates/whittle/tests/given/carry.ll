@a = global [8 x i32] [i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8]
@b = global [8 x i32] [i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2]

; CHECK-LABEL: @running(
; CHECK: loop:
; CHECK-NOT: load
define i32 @running() {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i32, ptr @a, i64 %i
  %x = load i32, ptr %p
  %y = mul i32 %x, 3
  %q = getelementptr i32, ptr %p, i64 1
  store i32 %y, ptr %q
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 6
  br i1 %more, label %loop, label %done
done:
  ret i32 0
}

; CHECK-LABEL: @two_ahead(
; CHECK: loop:
; CHECK: load
define i32 @two_ahead() {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i32, ptr @a, i64 %i
  %x = load i32, ptr %p
  %y = mul i32 %x, 3
  %q = getelementptr i32, ptr %p, i64 2
  store i32 %y, ptr %q
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 6
  br i1 %more, label %loop, label %done
done:
  ret i32 0
}

; CHECK-LABEL: @overwritten(
; CHECK: loop:
; CHECK: load
define i32 @overwritten() {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i32, ptr @a, i64 %i
  %x = load i32, ptr %p
  %y = mul i32 %x, 3
  %q = getelementptr i32, ptr %p, i64 1
  store i32 %y, ptr %q
  store i8 7, ptr %q
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 6
  br i1 %more, label %loop, label %done
done:
  ret i32 0
}

; CHECK-LABEL: @written_first(
; CHECK: loop:
; CHECK: load
define i32 @written_first() {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %o = getelementptr i32, ptr @a, i64 %i
  store i8 7, ptr %o
  %p = getelementptr i32, ptr @a, i64 %i
  %x = load i32, ptr %p
  %y = mul i32 %x, 3
  %q = getelementptr i32, ptr %p, i64 1
  store i32 %y, ptr %q
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 6
  br i1 %more, label %loop, label %done
done:
  ret i32 0
}

; CHECK-LABEL: @may_be_hit(
; CHECK: loop:
; CHECK: load
define i32 @may_be_hit(i64 %k) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i32, ptr @a, i64 %i
  %x = load i32, ptr %p
  %y = mul i32 %x, 3
  %q = getelementptr i32, ptr %p, i64 1
  store i32 %y, ptr %q
  %low = and i64 %k, 7
  %r = getelementptr i32, ptr @a, i64 %low
  store i32 0, ptr %r
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 6
  br i1 %more, label %loop, label %done
done:
  ret i32 0
}

; CHECK-LABEL: @bubble(
; CHECK: loop:
; CHECK: load
; CHECK-NOT: load
define void @bubble() {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr i32, ptr @b, i64 %i
  %q = getelementptr i32, ptr %p, i64 1
  %x = load i32, ptr %p
  %y = load i32, ptr %q
  %is_odd = trunc i32 %y to i1
  br i1 %is_odd, label %swap, label %latch
swap:
  store i32 %y, ptr %p
  store i32 %x, ptr %q
  br label %latch
latch:
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 7
  br i1 %more, label %loop, label %done
done:
  ret void
}
