declare void @note(i8)

; The phi that is returned does not choose the call's result.
define i8 @ignores(i8 %n) {
entry:
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %return, label %more

more:
  %less = lshr i8 %n, 1
  %inner = call i8 @ignores(i8 %less)
  br label %return

return:
  %unused = phi i8 [ 0, %entry ], [ %inner, %more ]
  %result = phi i8 [ 7, %entry ], [ %n, %more ]
  ret i8 %result
}

; The shared block has work to do, once for each call.
define void @reports(i8 %n) {
entry:
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %return, label %more

more:
  %less = lshr i8 %n, 1
  call void @reports(i8 %less)
  br label %return

return:
  call void @note(i8 %n)
  ret void
}

; The phi that is returned stands before the call, and has nothing to do with its result.
define i8 @earlier_phi(i8 %n) {
entry:
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %more

more:
  %kept = phi i8 [ %n, %entry ]
  %less = lshr i8 %n, 1
  %inner = call i8 @earlier_phi(i8 %less)
  br label %return

return:
  ret i8 %kept

done:
  ret i8 7
}

; The shared block starts with a phi, and has work to do after that.
define i8 @reports_result(i8 %n) {
entry:
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %return, label %more

more:
  %less = lshr i8 %n, 1
  %inner = call i8 @reports_result(i8 %less)
  br label %return

return:
  %result = phi i8 [ 7, %entry ], [ %inner, %more ]
  call void @note(i8 %n)
  ret i8 %result
}

; The first block on the way to the `ret` is empty, but the second is not.
define void @reports_later(i8 %n) {
entry:
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %return, label %more

more:
  %less = lshr i8 %n, 1
  call void @reports_later(i8 %less)
  br label %join

join:
  br label %return

return:
  call void @note(i8 %n)
  ret void
}

; The jumps after the call go round for ever. The pass must not.
define void @hangs(i1 %stuck) {
entry:
  br i1 %stuck, label %more, label %done

more:
  call void @hangs(i1 false)
  br label %spin

spin:
  br label %spin

done:
  ret void
}

; Two edges lead to the `ret`, and a third to a block that returns something else.
; HAZARD: double-edge
define i8 @switches(i8 %n) {
entry:
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %return, label %more

more:
  %less = lshr i8 %n, 1
  %inner = call i8 @switches(i8 %less)
  switch i8 %n, label %return [
    i8 1, label %return
    i8 2, label %other
  ]

other:
  ret i8 9

return:
  %result = phi i8 [ 7, %entry ], [ %inner, %more ], [ %inner, %more ]
  ret i8 %result
}
