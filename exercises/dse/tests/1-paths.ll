; Both arms overwrite the default.
; CHECK-LABEL: @both(
; CHECK-NOT: store i32 9
; CHECK-LABEL: @one(
define void @both(ptr %p, i1 %c) {
entry:
  store i32 9, ptr %p
  br i1 %c, label %left, label %right

left:
  store i32 1, ptr %p
  ret void

right:
  store i32 2, ptr %p
  ret void
}

; Only one does, so the caller may see it.
define void @one(ptr %p, i1 %c) {
entry:
  store i32 9, ptr %p
  br i1 %c, label %then, label %done

then:
  store i32 1, ptr %p
  br label %done

done:
  ret void
}

@state = global i8 0

; Two of the edges go to the block that overwrites it, but a third does not.
; HAZARD: double-edge
; CHECK-LABEL: @cases(
define void @cases(i2 %x) {
entry:
  store i8 9, ptr @state
  switch i2 %x, label %write [
    i2 0, label %write
    i2 1, label %done
  ]

write:
  store i8 1, ptr @state
  br label %done

done:
  ret void
}

; The loop overwrites it, unless it makes no trip, or leaves early.
; HAZARD: zero-trips, several-exits
; CHECK-LABEL: @no_trip(
define void @no_trip(i2 %n, i1 %early) {
entry:
  store i8 9, ptr @state
  br label %header

header:
  %i = phi i2 [ 0, %entry ], [ %next, %latch ]
  %go = icmp ult i2 %i, %n
  br i1 %go, label %body, label %done

body:
  store i8 1, ptr @state
  br i1 %early, label %done, label %latch

latch:
  store i8 2, ptr @state
  %next = add i2 %i, 1
  br label %header

done:
  ret void
}

; The cycle has two ways in, and its load can come after either store.
; HAZARD: irreducible
; CHECK-LABEL: @two_ways_in(
define i8 @two_ways_in(i1 %c) {
entry:
  store i8 1, ptr @state
  br i1 %c, label %read, label %write

read:
  %again = phi i1 [ true, %entry ], [ false, %write ]
  %sum = phi i8 [ 0, %entry ], [ %carried, %write ]
  %seen = load i8, ptr @state
  %total = add i8 %sum, %seen
  br i1 %again, label %write, label %done

write:
  %carried = phi i8 [ 0, %entry ], [ %total, %read ]
  store i8 4, ptr @state
  br label %read

done:
  store i8 0, ptr @state
  ret i8 %total
}

; What never runs overwrites nothing. There, an address can be computed from itself.
; HAZARD: unreachable
; CHECK-LABEL: @never_runs(
define void @never_runs(i1 %c) {
entry:
  store i8 1, ptr @state
  br label %done

dead:
  %self = getelementptr i8, ptr %self, i64 1
  store i16 2, ptr %self
  store i8 3, ptr %self
  store i8 4, ptr @state
  br i1 %c, label %dead, label %done

done:
  ret void
}
