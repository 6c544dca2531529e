; The total comes from before the loop, or from the last time round.
; CHECK-LABEL: @total(
; CHECK-NOT: load
; CHECK-LABEL: @walk(
define void @total(ptr %sum, i8 %n) {
entry:
  store i8 0, ptr %sum
  br label %loop

loop:
  %i = phi i8 [ 1, %entry ], [ %next, %loop ]
  %old = load i8, ptr %sum
  %new = add i8 %old, %i
  store i8 %new, ptr %sum
  %next = add i8 %i, 1
  %more = icmp ult i8 %i, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}

; Here the address moves: what the last time round stored is not what this time loads.
define void @walk(ptr %a) {
entry:
  store i8 0, ptr %a
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i8, ptr %a, i64 %i
  %old = load i8, ptr %p
  %new = add i8 %old, 1
  store i8 %new, ptr %p
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

@count = global i8 0

; The loop may make no trip, and has two ways round and two ways out. Each brings its own value.
; HAZARD: zero-trips, several-exits
; CHECK-LABEL: @many_ways(
define i8 @many_ways(i3 %n) {
entry:
  %limit = zext i3 %n to i8
  store i8 0, ptr @count
  br label %header

header:
  %old = load i8, ptr @count
  %go = icmp ult i8 %old, %limit
  br i1 %go, label %body, label %done

body:
  %new = add i8 %old, 1
  store i8 %new, ptr @count
  %odd = trunc i8 %new to i1
  br i1 %odd, label %header, label %skip

skip:
  %later = add i8 %new, 3
  store i8 %later, ptr @count
  %small = icmp ult i8 %later, 6
  br i1 %small, label %header, label %done

done:
  %last = load i8, ptr @count
  ret i8 %last
}

; The cycle has two ways in, and a store on the way round.
; HAZARD: irreducible
; CHECK-LABEL: @two_ways_in(
define i8 @two_ways_in(i1 %c) {
entry:
  store i8 1, ptr @count
  br i1 %c, label %read, label %write

read:
  %old = load i8, ptr @count
  %small = icmp ult i8 %old, 5
  br i1 %small, label %write, label %done

write:
  %again = load i8, ptr @count
  %new = mul i8 %again, 3
  store i8 %new, ptr @count
  br label %read

done:
  ret i8 %old
}

; Each trip has a slot of its own, so the second one's store does not change the first one's slot.
; HAZARD: late-alloca
; CHECK-LABEL: @fresh(
define i8 @fresh() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ 1, %loop ]
  %last = phi ptr [ @count, %entry ], [ %slot, %loop ]
  %slot = alloca i8
  store i8 %i, ptr %slot
  %old = load i8, ptr %last
  %is_first = icmp eq i8 %i, 0
  br i1 %is_first, label %loop, label %done

done:
  ret i8 %old
}
