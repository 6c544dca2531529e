target triple = "x86_64-unknown-linux-gnu"

; An addition and a multiplication do not mix.
; CHECK-LABEL: @hash(
define i16 @hash(ptr %a, i16 %first, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i16 [ %first, %entry ], [ %new, %loop ]
  %x.at = getelementptr i16, ptr %a, i64 %i
  %x = load i16, ptr %x.at
  %times = mul i16 %old, 31
  %new = add i16 %times, %x
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret i16 %new
}

; Each running total is stored, so each is needed.
; CHECK-LABEL: @running(
define i32 @running(ptr %a, i32 %first, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %new = add i32 %old, %x
  store i32 %new, ptr %x.at
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret i32 %new
}

; The total is subtracted from the element, which turns its sign each trip.
; CHECK-LABEL: @alternating(
define i32 @alternating(ptr %a, i32 %first, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %new = sub i32 %x, %old
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret i32 %new
}

; A second phi hands the total on to a store in the next trip.
; CHECK-LABEL: @one_behind(
define void @one_behind(ptr %a, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ 0, %entry ], [ %new, %loop ]
  %seen = phi i32 [ 0, %entry ], [ %new, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %new = add i32 %old, %x
  store i32 %seen, ptr %x.at
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; The total decides what is added.
; CHECK-LABEL: @capped(
define i32 @capped(ptr %a, i32 %first, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %more = add i32 %old, %x
  %room = icmp slt i32 %old, 9
  %new = select i1 %room, i32 %more, i32 %old
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret i32 %new
}

; The first and the last link agree, but the one between them does not.
; CHECK-LABEL: @odd_one_out(
define i32 @odd_one_out(ptr %a, i32 %first) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %half = add i32 %old, %x
  %mixed = xor i32 %half, 21
  %new = add i32 %mixed, %x
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret i32 %new
}

; Neither a maximum nor a minimum has a neutral value, but they are still two kinds.
; CHECK-LABEL: @both_extremes(
define i16 @both_extremes(ptr %a, i16 %first) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i16 [ %first, %entry ], [ %new, %loop ]
  %x.at = getelementptr i16, ptr %a, i64 %i
  %x = load i16, ptr %x.at
  %high = call i16 @llvm.smax.i16(i16 %old, i16 %x)
  %limit = xor i16 %x, 31
  %new = call i16 @llvm.smin.i16(i16 %high, i16 %limit)
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret i16 %new
}

; One arm adds and the other does not. A `select` does not start the chain afresh.
; CHECK-LABEL: @arms_differ(
define i32 @arms_differ(ptr %a, i32 %first) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %more = add i32 %old, %x
  %mixed = xor i32 %old, %x
  %big = icmp sgt i32 %x, 2
  %new = select i1 %big, i32 %more, i32 %mixed
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret i32 %new
}

; Nor may the kind change after a `select`.
; CHECK-LABEL: @after_select(
define i32 @after_select(ptr %a, i32 %first) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %more = add i32 %old, %x
  %big = icmp sgt i32 %x, 2
  %some = select i1 %big, i32 %more, i32 %old
  %new = xor i32 %some, 21
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret i32 %new
}

; Some trips throw the total away. A lane would throw away only its own part.
; CHECK-LABEL: @restarts(
define i32 @restarts(ptr %a, i32 %first) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %more = add i32 %old, %x
  %keep = icmp ne i32 %x, 2
  %new = select i1 %keep, i32 %more, i32 0
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret i32 %new
}

; The same, with the arms the other way round.
; CHECK-LABEL: @restarts_if(
define i32 @restarts_if(ptr %a, i32 %first) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %more = add i32 %old, %x
  %reset = icmp eq i32 %x, 2
  %new = select i1 %reset, i32 %x, i32 %more
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret i32 %new
}

; A `select` with one arm in the chain is no link. This one finds the last large element.
; CHECK-LABEL: @last_large(
define i32 @last_large(ptr %a, i32 %first) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %big = icmp sgt i32 %x, 2
  %new = select i1 %big, i32 %x, i32 %old
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret i32 %new
}

; Both arms are in the chain, but so is the condition.
; HAZARD: width
; CHECK-LABEL: @decides_itself(
define i1 @decides_itself(ptr %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i1 [ true, %entry ], [ %new, %loop ]
  %x.at = getelementptr i8, ptr %a, i64 %i
  %x = load i8, ptr %x.at
  %hit = icmp eq i8 %x, 7
  %flipped = xor i1 %old, %hit
  %new = select i1 %old, i1 %flipped, i1 %old
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 33
  br i1 %go, label %loop, label %done

done:
  ret i1 %new
}

; Both operands of the last addition are in the chain, so the total doubles in each trip.
; CHECK-LABEL: @twice(
define i32 @twice(ptr %a, i32 %first) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %half = add i32 %old, %x
  %new = add i32 %half, %old
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret i32 %new
}

; The same, with one value as both operands.
; CHECK-LABEL: @doubles(
define i32 @doubles(ptr %a, i32 %first) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %half = add i32 %old, %x
  %new = add i32 %half, %half
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret i32 %new
}

; A shift is no kind of link, though what follows it is.
; CHECK-LABEL: @shifts(
define i32 @shifts(ptr %a, i32 %first) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %moved = shl i32 %old, 1
  %new = xor i32 %moved, %x
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret i32 %new
}

; Nor is a cast. This total is cut to eight bits in each trip.
; CHECK-LABEL: @cut_short(
define i32 @cut_short(ptr %a, i32 %first) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %low = trunc i32 %old to i8
  %wide = zext i8 %low to i32
  %new = add i32 %wide, %x
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret i32 %new
}

; A sum that stops at the limit depends on its order.
; CHECK-LABEL: @saturates(
define i8 @saturates(ptr %a, i8 %first) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i8 [ %first, %entry ], [ %new, %loop ]
  %x.at = getelementptr i8, ptr %a, i64 %i
  %x = load i8, ptr %x.at
  %new = call i8 @llvm.sadd.sat.i8(i8 %old, i8 %x)
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 33
  br i1 %go, label %loop, label %done

done:
  ret i8 %new
}

; It is the phi itself that is stored, and after the link has read it.
; CHECK-LABEL: @total_before(
define i32 @total_before(ptr %a, i32 %first) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %new = add i32 %old, %x
  store i32 %old, ptr %x.at
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret i32 %new
}

; This addition looks like a link, but it leads to a store and not back to the phi.
; CHECK-LABEL: @side_branch(
define i32 @side_branch(ptr %a, i32 %first) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %side = add i32 %old, 1
  store i32 %side, ptr %x.at
  %new = add i32 %old, %x
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret i32 %new
}

; The total is only compared, and what is stored is not in the chain. It still depends on the total.
; CHECK-LABEL: @looks_at_total(
define i32 @looks_at_total(ptr %a, i32 %first) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %new = add i32 %old, %x
  %over = icmp ugt i32 %new, 20
  %mark = select i1 %over, i32 1, i32 2
  store i32 %mark, ptr %x.at
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret i32 %new
}

; The phi has a link, but what it takes for the next trip is not in the chain.
; CHECK-LABEL: @forgets(
define i32 @forgets(ptr %a, i32 %first) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %sum = add i32 %old, %x
  %new = add i32 %x, 1
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret i32 %sum
}

; The phi takes itself, so there is no link to tell a kind.
; CHECK-LABEL: @never_changes(
define i32 @never_changes(i1 %flip, i32 %first) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %new = select i1 %flip, i32 %old, i32 %old
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret i32 %new
}

; Each phi looks like a sum. But the second adds up the running totals of the first, which no lane
; has.
; CHECK-LABEL: @checksum(
define i32 @checksum(ptr %a, i32 %first) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %sums = phi i32 [ 0, %entry ], [ %more, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %new = add i32 %old, %x
  %more = add i32 %sums, %new
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret i32 %more
}

; The same with the phis in the other order, and with the total from before this trip.
; CHECK-LABEL: @checksum_swapped(
define i32 @checksum_swapped(ptr %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sums = phi i32 [ 0, %entry ], [ %more, %loop ]
  %old = phi i32 [ 1, %entry ], [ %new, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %more = add i32 %sums, %old
  %new = add i32 %old, %x
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret i32 %more
}

; Both phis take the same sum of both.
; CHECK-LABEL: @one_next(
define i32 @one_next(ptr %a, i32 %first) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %other = phi i32 [ 1, %entry ], [ %new, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %both = add i32 %old, %other
  %new = add i32 %both, %x
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret i32 %new
}

; The phi that reads the chain is neither the first of the others nor the last.
; CHECK-LABEL: @among_others(
define i32 @among_others(ptr %a, i32 %first) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %sums = phi i32 [ 0, %entry ], [ %more, %loop ]
  %bits = phi i32 [ 0, %entry ], [ %mixed, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %new = add i32 %old, %x
  %more = add i32 %sums, %new
  %mixed = xor i32 %bits, %x
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  %both = add i32 %more, %mixed
  ret i32 %both
}
