; The load goes, but the store stays in its `if`: where it never runs, `*best` may be read-only.
; CHECK-LABEL: @maximum(
; CHECK: phi
; CHECK-NOT: load
; CHECK: br i1
; CHECK-NOT: br i1
; CHECK: store
; CHECK: br i1
define void @maximum(ptr %best, i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %old = load i8, ptr %best
  %better = icmp sgt i8 %i, %old
  br i1 %better, label %record, label %latch

record:
  store i8 %i, ptr %best
  br label %latch

latch:
  %next = add i8 %i, 2
  %go = icmp slt i8 %next, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; With no trip to make, `%total` may be null.
; HAZARD: zero-trips
; CHECK-LABEL: @no_trip(
define void @no_trip(ptr %total, i8 %n) {
entry:
  br label %header

header:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %go = icmp slt i8 %i, %n
  br i1 %go, label %body, label %done

body:
  %old = load i8, ptr %total
  %new = add i8 %old, %i
  store i8 %new, ptr %total
  %next = add i8 %i, 1
  br label %header

done:
  ret void
}

@count = global i8 0

; No access is sure to run, but a variable is known to be there. So its load can leave. Its store
; cannot, since another thread may be using the variable if `%c` is false.
; CHECK-LABEL: @known_place(
; CHECK: phi
; CHECK-NOT: load
; CHECK: br i1
; CHECK-NOT: {{load|br i1}}
; CHECK: store
; CHECK: br i1
define void @known_place(i1 %c) {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %latch ]
  br i1 %c, label %then, label %latch

then:
  %old = load i8, ptr @count
  %new = add i8 %old, 1
  store i8 %new, ptr @count
  br label %latch

latch:
  br i1 %again, label %loop, label %done

done:
  ret void
}

@limit = constant i8 5

; The load is of a constant, so it is hoisted, and then it is no longer an access of the loop. The
; store never runs in a right program, and must not be made to.
; CHECK-LABEL: @read_only(
define void @read_only(i1 %wild) {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %latch ]
  %x = load i8, ptr @limit
  br i1 %wild, label %then, label %latch

then:
  store i8 0, ptr @limit
  br label %latch

latch:
  br i1 %again, label %loop, label %done

done:
  store i8 %x, ptr @count
  ret void
}

@bytes = global [4 x i8] zeroinitializer, align 4

; The variable is there, but it is too short for one place, and not aligned enough for the other.
; HAZARD: trap, alignment
; CHECK-LABEL: @not_there(
define void @not_there(i1 %wild) {
entry:
  %second = getelementptr i8, ptr @bytes, i64 1
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %latch ]
  br i1 %wild, label %then, label %latch

then:
  %long = load i16, ptr @count, align 1
  %longer = add i16 %long, 1
  store i16 %longer, ptr @count, align 1
  %odd = load i16, ptr %second, align 2
  %other = add i16 %odd, 1
  store i16 %other, ptr %second, align 2
  br label %latch

latch:
  br i1 %again, label %loop, label %done

done:
  ret void
}

; Both stores stay, and the load must see whichever ran last.
; CHECK-LABEL: @either(
define i8 @either(i1 %c) {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %latch ]
  %old = load i8, ptr @count
  br i1 %c, label %left, label %right

left:
  store i8 3, ptr @count
  br label %latch

right:
  store i8 4, ptr @count
  br label %latch

latch:
  br i1 %again, label %loop, label %done

done:
  ret i8 %old
}
