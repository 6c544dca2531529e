target triple = "x86_64-unknown-linux-gnu"

@three = constant [3 x i32] [i32 5, i32 6, i32 7]

; Both arms only compute, so each lane can do both and then choose.
; CHECK-LABEL: @either(
; CHECK: select <{{[0-9]+}} x i1>
define void @either(ptr noalias %out, ptr noalias %a, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %from = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %from
  %small = icmp slt i32 %x, 3
  br i1 %small, label %latch, label %large

large:
  %less = sub nsw i32 %x, 3
  br label %latch

latch:
  %y = phi i32 [ 9, %loop ], [ %less, %large ]
  %to = getelementptr i32, ptr %out, i64 %i
  store i32 %y, ptr %to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; Only some trips store.
; CHECK-LABEL: @sometimes(
define void @sometimes(ptr %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %at
  %small = icmp slt i32 %x, 3
  br i1 %small, label %latch, label %large

large:
  store i32 3, ptr %at
  br label %latch

latch:
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 20
  br i1 %go, label %loop, label %done

done:
  ret void
}

; The shift is poison in the lanes that skip it, and must not reach their results.
; HAZARD: poison
; CHECK-LABEL: @too_far(
; CHECK: select <{{[0-9]+}} x i1>
define void @too_far(ptr noalias %out, ptr noalias %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %test = icmp ult i32 %x, 16
  br i1 %test, label %arm, label %latch

arm:
  %z = shl nuw i32 %x, 28
  br label %latch

latch:
  %y = phi i32 [ 0, %loop ], [ %z, %arm ]
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}

; The lanes that skip the division would divide by zero.
; HAZARD: trap
; CHECK-LABEL: @guarded_division(
define void @guarded_division(ptr noalias %out, ptr noalias %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %test = icmp ne i32 %x, 0
  br i1 %test, label %arm, label %latch

arm:
  %z = udiv i32 1000, %x
  br label %latch

latch:
  %y = phi i32 [ 0, %loop ], [ %z, %arm ]
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}

; The lanes that skip the load would read past the end of the array.
; HAZARD: trap
; CHECK-LABEL: @guarded_load(
define void @guarded_load(ptr noalias %out) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %test = icmp ult i64 %i, 3
  br i1 %test, label %arm, label %latch

arm:
  %z.at = getelementptr i32, ptr @three, i64 %i
  %z = load i32, ptr %z.at
  br label %latch

latch:
  %y = phi i32 [ 0, %loop ], [ %z, %arm ]
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}

; Both edges of the branch lead to one block.
; HAZARD: double-edge
; CHECK-LABEL: @same_way(
define void @same_way(ptr noalias %out, ptr noalias %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %test = icmp eq i32 %x, 2
  br i1 %test, label %latch, label %latch

latch:
  %y = phi i32 [ %x, %loop ], [ %x, %loop ]
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}

; A block that never runs leads into the loop, and its phi has an entry for that.
; HAZARD: unreachable
; CHECK-LABEL: @dead_arm(
define void @dead_arm(ptr noalias %out, ptr noalias %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  br label %latch

dead:
  %self = add i32 %self, 1
  br label %latch

latch:
  %y = phi i32 [ %self, %dead ], [ %x, %loop ]
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}

; The two arms lead to each other. That is a cycle, though it is no inner loop.
; HAZARD: irreducible
; CHECK-LABEL: @tangle(
define void @tangle(ptr noalias %out, ptr noalias %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %low = and i32 %x, 3
  %test = icmp eq i32 %low, 1
  br i1 %test, label %left, label %right

left:
  %l = phi i32 [ %low, %loop ], [ %y, %right ]
  %more = add i32 %l, 2
  br label %right

right:
  %r = phi i32 [ %low, %loop ], [ %more, %left ]
  %y = add i32 %r, 1
  %again = icmp ult i32 %y, 4
  br i1 %again, label %left, label %latch

latch:
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 9
  br i1 %go, label %loop, label %done

done:
  ret void
}
