; BEYOND-LLVM: LLVM follows only one jump on the way to the `ret`.

; The result goes through two phis, and past the end of a slot's life.
; CHECK-LABEL: define {{.*}}@nested(
; CHECK-NOT: call {{.*}}@nested
define i8 @nested(i8 %n) {
entry:
  %slot = alloca i8, align 1
  call void @llvm.lifetime.start.p0(ptr %slot)
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %return, label %test

test:
  %five = icmp eq i8 %n, 5
  br i1 %five, label %join, label %more

more:
  %less = lshr i8 %n, 1
  %inner = call i8 @nested(i8 %less)
  br label %join

join:
  %either = phi i8 [ 1, %test ], [ %inner, %more ]
  br label %return

return:
  %result = phi i8 [ 0, %entry ], [ %either, %join ]
  call void @llvm.lifetime.end.p0(ptr %slot)
  ret i8 %result
}

; The phi is one block before the `ret`, and does not choose the call's result.
; CHECK-LABEL: define {{.*}}@ignores(
define i8 @ignores(i8 %n) {
entry:
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %join, label %more

more:
  %less = lshr i8 %n, 1
  %inner = call i8 @ignores(i8 %less)
  br label %join

join:
  %result = phi i8 [ 7, %entry ], [ %n, %more ]
  br label %return

return:
  ret i8 %result
}
