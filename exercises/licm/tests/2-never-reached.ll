declare void @check(i8)

; `@check` may end the program when it sees 0, and then the division never runs.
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
