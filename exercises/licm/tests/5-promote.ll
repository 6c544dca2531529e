; `*total += i`: one load before the loop and one store after it.
; CHECK-LABEL: @accumulate(
; CHECK: phi
; CHECK-NOT: {{load|store}}
; CHECK: br i1
; CHECK: store
define void @accumulate(ptr %total, i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %old = load i8, ptr %total
  %new = add i8 %old, %i
  store i8 %new, ptr %total
  %next = add i8 %i, 1
  %go = icmp slt i8 %next, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; Each way out needs its store. The address is not aligned, and the new accesses must not say it is.
; CHECK-LABEL: @two_exits(
; CHECK: phi
; CHECK-NOT: {{load|store}}
; CHECK: br i1
define i1 @two_exits(ptr %record, i8 %n) {
entry:
  %count = getelementptr i8, ptr %record, i64 1
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %old = load i32, ptr %count, align 1
  %new = add i32 %old, 3
  store i32 %new, ptr %count, align 1
  %found = icmp eq i8 %i, 2
  br i1 %found, label %early, label %latch

latch:
  %next = add i8 %i, 1
  %go = icmp slt i8 %next, %n
  br i1 %go, label %loop, label %done

early:
  ret i1 true

done:
  ret i1 false
}

; Only the load that may not run says that the address is aligned. The new accesses always run.
; CHECK-LABEL: @sometimes_aligned(
define void @sometimes_aligned(ptr %record, i1 %packed) {
entry:
  %offset = zext i1 %packed to i64
  %count = getelementptr i8, ptr %record, i64 %offset
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %latch ]
  br i1 %packed, label %latch, label %read

read:
  %old = load i32, ptr %count, align 4
  br label %latch

latch:
  %base = phi i32 [ 0, %loop ], [ %old, %read ]
  %new = add i32 %base, 3
  store i32 %new, ptr %count, align 1
  br i1 %again, label %loop, label %done

done:
  ret void
}
