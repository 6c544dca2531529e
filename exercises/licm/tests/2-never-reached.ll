declare void @check(i8)

; `@check` may end the program when it sees 0, and then the division never runs.
; HAZARD: no-return
; CHECK-LABEL: @after_call(
; CHECK: call void @check
; CHECK: udiv
define i8 @after_call(i8 %b) {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  call void @check(i8 %b)
  %share = udiv i8 100, %b
  br i1 %again, label %loop, label %done

done:
  ret i8 %share
}

; If `%b` is 0, the inner loop never ends, and the division never runs.
; HAZARD: wrapping-counter
; CHECK-LABEL: @after_spin(
; CHECK: phi
; CHECK: udiv
define i8 @after_spin(i8 %b) {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %latch ]
  br label %spin

spin:
  %i = phi i8 [ 1, %loop ], [ %next, %spin ]
  %next = add i8 %i, %b
  %go = icmp sgt i8 %next, 0
  br i1 %go, label %spin, label %latch

latch:
  %share = udiv i8 100, %b
  br i1 %again, label %loop, label %done

done:
  ret i8 %share
}

declare void @may_throw(i2) willreturn

; This call cannot run for ever, but it may throw.
; HAZARD: unwind
; CHECK-LABEL: @after_throw(
; CHECK: call void @may_throw
; CHECK: udiv
define i2 @after_throw(i2 %b) {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  call void @may_throw(i2 %b)
  %share = udiv i2 1, %b
  br i1 %again, label %loop, label %done

done:
  ret i2 %share
}

declare void @may_exit(i2) nounwind

; This call cannot throw, but it may end the program. It is in the way although only some trips make
; it.
; HAZARD: no-return
; CHECK-LABEL: @after_arm(
; CHECK: call void @may_exit
; CHECK: udiv
define void @after_arm(i2 %b, i1 %c) {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %latch ]
  br i1 %c, label %then, label %latch

then:
  call void @may_exit(i2 %b)
  br label %latch

latch:
  %share = udiv i2 1, %b
  br i1 %again, label %loop, label %done

done:
  call void @may_exit(i2 %share)
  ret void
}

; If `%b` is 0, this cycle never ends. It has two ways in, so it is no inner loop.
; HAZARD: irreducible
; CHECK-LABEL: @after_cycle(
; CHECK: phi
; CHECK: udiv
define i2 @after_cycle(i2 %b, i1 %c) {
entry:
  %is_zero = icmp eq i2 %b, 0
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %latch ]
  br i1 %c, label %left, label %right

left:
  br label %right

right:
  br i1 %is_zero, label %left, label %latch

latch:
  %share = udiv i2 1, %b
  br i1 %again, label %loop, label %done

done:
  ret i2 %share
}
