@a = global [8 x i32] [i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8]
@b = global [8 x i32] [i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2]
@text = global [6 x i8] c"abc\00d\00"

declare i64 @strlen(ptr)

; CHECK-LABEL: @fill(
; CHECK: @llvm.memset{{.*}}i8 -1, i64 24
define i32 @fill() {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i32, ptr @a, i64 %i
  store i32 -1, ptr %p
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 6
  br i1 %more, label %loop, label %done
done:
  ret i32 0
}

; CHECK-LABEL: @fill_backward(
; CHECK: @llvm.memset{{.*}}i8 0, i64 24
define i32 @fill_backward() {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %back = sub i64 6, %i
  %p = getelementptr i32, ptr @a, i64 %back
  store i32 0, ptr %p
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 6
  br i1 %more, label %loop, label %done
done:
  ret i32 0
}

; CHECK-LABEL: @unlike_bytes(
; CHECK-NOT: @llvm.mem
define i32 @unlike_bytes() {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i32, ptr @a, i64 %i
  store i32 1, ptr %p
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 6
  br i1 %more, label %loop, label %done
done:
  ret i32 0
}

; CHECK-LABEL: @fill_and_read(
; CHECK-NOT: @llvm.mem
define i32 @fill_and_read() {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ 0, %entry ], [ %sum, %loop ]
  %p = getelementptr i32, ptr @a, i64 %i
  store i32 0, ptr %p
  %x = load i32, ptr getelementptr (i32, ptr @a, i64 1)
  %sum = add i32 %old, %x
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 6
  br i1 %more, label %loop, label %done
done:
  ret i32 %sum
}

; CHECK-LABEL: @copy(
; CHECK: @llvm.memcpy
define i32 @copy() {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i32, ptr @a, i64 %i
  %q = getelementptr i32, ptr @b, i64 %i
  %x = load i32, ptr %p
  store i32 %x, ptr %q
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 6
  br i1 %more, label %loop, label %done
done:
  ret i32 0
}

; CHECK-LABEL: @move_down(
; CHECK: @llvm.memmove
define i32 @move_down() {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i32, ptr getelementptr (i32, ptr @a, i64 1), i64 %i
  %q = getelementptr i32, ptr @a, i64 %i
  %x = load i32, ptr %p
  store i32 %x, ptr %q
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 6
  br i1 %more, label %loop, label %done
done:
  ret i32 0
}

; The first element goes to all.
; CHECK-LABEL: @smear(
; CHECK-NOT: @llvm.mem
define i32 @smear() {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i32, ptr @a, i64 %i
  %q = getelementptr i32, ptr getelementptr (i32, ptr @a, i64 1), i64 %i
  %x = load i32, ptr %p
  store i32 %x, ptr %q
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 6
  br i1 %more, label %loop, label %done
done:
  ret i32 0
}

; CHECK-LABEL: @length(
; CHECK: @strlen(
; CHECK-NOT: phi
define i64 @length() {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i8, ptr @text, i64 %i
  %letter = load i8, ptr %p
  %next = add i64 %i, 1
  %ends = icmp eq i8 %letter, 0
  br i1 %ends, label %done, label %loop
done:
  ret i64 %i
}

; CHECK-LABEL: @digits(
; CHECK: @llvm.ctlz
; CHECK-NOT: phi
define i8 @digits(i8 %x) {
entry:
  br label %loop
loop:
  %rest = phi i8 [ %x, %entry ], [ %half, %loop ]
  %count = phi i8 [ 0, %entry ], [ %next, %loop ]
  %half = lshr i8 %rest, 1
  %next = add i8 %count, 1
  %more = icmp ne i8 %half, 0
  br i1 %more, label %loop, label %done
done:
  ret i8 %next
}
