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
; HAZARD: several-exits, alignment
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
; HAZARD: alignment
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

@other = global i8 0

; One sure store is enough, whichever comes first. The store to `@other` is not in the way.
; CHECK-LABEL: @second_is_sure(
; CHECK: phi
; CHECK-NOT: ptr %p
; CHECK: br i1
; CHECK-NOT: ptr %p
; CHECK: br i1
define void @second_is_sure(ptr noalias %p, i1 %c) {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %latch ]
  br i1 %c, label %then, label %latch

then:
  store i8 1, ptr %p
  store i8 5, ptr @other
  br label %latch

latch:
  %old = load i8, ptr %p
  %new = add i8 %old, 2
  store i8 %new, ptr %p
  br i1 %again, label %loop, label %done

done:
  ret void
}

; A place that is only stored to needs just its last store.
; CHECK-LABEL: @only_stores(
; CHECK: phi
; CHECK-NOT: store
; CHECK: br i1
define void @only_stores() {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %i = zext i1 %again to i8
  store i8 %i, ptr @other
  br i1 %again, label %loop, label %done

done:
  ret void
}

; The exit block has a phi, and then reads and writes the place. The new store goes between them.
; CHECK-LABEL: @busy_exit(
define i8 @busy_exit() {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %old = load i8, ptr @other
  %new = add i8 %old, 1
  store i8 %new, ptr @other
  br i1 %again, label %loop, label %done

done:
  %last = phi i8 [ %old, %loop ]
  %now = load i8, ptr @other
  store i8 0, ptr @other
  %sum = add i8 %last, %now
  ret i8 %sum
}

@link = global ptr null

; The value that is stored is the address itself. Only the address may become the slot.
; CHECK-LABEL: @itself(
define void @itself() {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  store ptr @link, ptr @link
  br i1 %again, label %loop, label %done

done:
  ret void
}

@wide = global i16 0

; Two places are promoted in the inner loop, and the outer loop looks at a part of one.
; CHECK-LABEL: @nested(
; CHECK-NOT: alloca
define i8 @nested() {
entry:
  br label %outer

outer:
  %again = phi i1 [ true, %entry ], [ false, %latch ]
  br label %inner

inner:
  %more = phi i1 [ true, %outer ], [ false, %inner ]
  %step = load i8, ptr @other
  %bigger = add i8 %step, 1
  store i8 %bigger, ptr @other
  %old = load i16, ptr @wide
  %new = add i16 %old, 3
  store i16 %new, ptr @wide
  br i1 %more, label %inner, label %latch

latch:
  %low = load i8, ptr @wide
  br i1 %again, label %outer, label %done

done:
  ret i8 %low
}

@bytes = global [4 x i8] zeroinitializer, align 2

; The first store and the last claim an alignment, but they do not always run.
; HAZARD: alignment
; CHECK-LABEL: @aligned_stores(
define void @aligned_stores(i1 %packed) {
entry:
  %offset = zext i1 %packed to i64
  %p = getelementptr i8, ptr @bytes, i64 %offset
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %latch ]
  br i1 %packed, label %middle, label %first

first:
  store i16 1, ptr %p, align 2
  br label %middle

middle:
  store i16 2, ptr %p, align 1
  br i1 %packed, label %latch, label %last

last:
  store i16 3, ptr %p, align 2
  br label %latch

latch:
  br i1 %again, label %loop, label %done

done:
  ret void
}
