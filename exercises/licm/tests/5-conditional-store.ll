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
