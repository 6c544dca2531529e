target triple = "x86_64-unknown-linux-gnu"

; Each call must be made, and in its turn.
; CHECK-LABEL: @calls(
define void @calls(ptr %out, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 7, ptr %out.to
  call void @visit(i64 %i)
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; Neighbouring trips do not write neighbouring elements.
; CHECK-LABEL: @every_other(
define void @every_other(ptr %out, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %j = shl i64 %i, 1
  %out.to = getelementptr i32, ptr %out, i64 %j
  store i32 7, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; A volatile store keeps its size.
; HAZARD: volatile
; CHECK-LABEL: @device(
define void @device(ptr %out, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %out.to = getelementptr i32, ptr %out, i64 %i
  store volatile i32 7, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; The loop may be left before its count is up.
; HAZARD: several-exits
; CHECK-LABEL: @breaks(
define void @breaks(ptr %out, i5 %stop) {
entry:
  %where = zext i5 %stop to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 7, ptr %out.to
  %found = icmp eq i64 %i, %where
  br i1 %found, label %done, label %latch

latch:
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}

; This call touches no memory, but it may throw or never come back. Then no later trip has stored.
; HAZARD: unwind, no-return
; CHECK-LABEL: @may_stop(
define void @may_stop(ptr %out) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 7, ptr %out.to
  call void @check(i64 %i)
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 9
  br i1 %go, label %loop, label %done

done:
  ret void
}

; A call through a pointer is a call too.
; HAZARD: indirect-call
; CHECK-LABEL: @through_pointer(
define void @through_pointer(ptr noalias %out, ptr %callee) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 7, ptr %out.to
  call void %callee(i64 %i)
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 9
  br i1 %go, label %loop, label %done

done:
  ret void
}

; Nothing uses the volatile load, but each trip must make it.
; HAZARD: volatile
; CHECK-LABEL: @polls(
define void @polls(ptr noalias %out, ptr noalias %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load volatile i32, ptr %x.at
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 7, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}

; Each atomic store stays one of its own.
; HAZARD: atomic
; CHECK-LABEL: @publishes(
define void @publishes(ptr %out) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %out.to = getelementptr i32, ptr %out, i64 %i
  store atomic i32 7, ptr %out.to release, align 4
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}

; No store may move past a fence.
; HAZARD: atomic
; CHECK-LABEL: @fenced(
; CHECK-NOT: x i32>
define void @fenced(ptr %out) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 7, ptr %out.to
  fence seq_cst
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}

; `llvm.memset` writes memory, although it is neither a store nor an `Op::Call`.
; CHECK-LABEL: @clears(
define void @clears(ptr noalias %out, ptr noalias %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 7, ptr %out.to
  %row = getelementptr i32, ptr %a, i64 %i
  call void @llvm.memset.p0.i64(ptr %row, i8 0, i64 3, i1 false)
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}

; Each trip has a slot of its own, and the slots are no array.
; HAZARD: late-alloca
; CHECK-LABEL: @fresh_slots(
define void @fresh_slots(ptr noalias %out, ptr noalias %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %slot = alloca i32
  store i32 %x, ptr %slot
  %y = load i32, ptr %slot
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 9
  br i1 %go, label %loop, label %done

done:
  ret void
}

; The load goes backward, so its first lane is the last in memory.
; HAZARD: offset
; CHECK-LABEL: @backward(
define void @backward(ptr noalias %out, ptr noalias %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %j = sub i64 20, %i
  %x.at = getelementptr i32, ptr %a, i64 %j
  %x = load i32, ptr %x.at
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %x, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}

; The load reads the same element in every trip.
; CHECK-LABEL: @stands_still(
define void @stands_still(ptr noalias %out, ptr noalias %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x = load i32, ptr %a
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %x, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}

; Each store covers half of the one before.
; HAZARD: offset
; CHECK-LABEL: @half_steps(
define void @half_steps(ptr noalias %out, ptr noalias %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %out.to = getelementptr i16, ptr %out, i64 %i
  store i32 %x, ptr %out.to, align 2
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}

; The index has four bits, and goes back to the start of the array after 15.
; HAZARD: wrapping-counter
; CHECK-LABEL: @ring(
define void @ring(ptr noalias %out, ptr noalias %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %short = trunc i64 %i to i4
  %j = zext i4 %short to i64
  %out.to = getelementptr i32, ptr %out, i64 %j
  store i32 %x, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}

; `-Os` asks for small code, and vector loops would triple this.
; CHECK-LABEL: @stay_small(
; CHECK-NOT: x i32>
define void @stay_small(ptr %out, i5 %last) optsize {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 7, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; The slot of the last trip is named after the loop, where no phi can stand for it.
; HAZARD: late-alloca
; CHECK-LABEL: @last_slot(
define void @last_slot(ptr %out) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %slot = alloca i32
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 7, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 16
  br i1 %go, label %loop, label %done

done:
  call void @llvm.lifetime.start.p0(ptr %slot)
  ret void
}

declare void @visit(i64)
declare void @check(i64) memory(none)
