declare void @work(i8)

; %inner only gathers two values for %outer, whose phi can take them directly.
; CHECK-LABEL: @nested(
; CHECK: phi
; CHECK-NOT: phi
define i8 @nested(i1 %first, i1 %second) {
entry:
  br i1 %first, label %test, label %outer

test:
  call void @work(i8 0)
  br i1 %second, label %deep, label %inner

deep:
  call void @work(i8 1)
  br label %inner

inner:
  %m = phi i8 [ 1, %test ], [ 2, %deep ]
  br label %outer

outer:
  %n = phi i8 [ 0, %entry ], [ %m, %inner ]
  ret i8 %n
}

; What %inner hands on is a phi too, but one of an earlier block. It is passed on as it is.
; CHECK-LABEL: @earlier_phi(
define i8 @earlier_phi(i1 %first, i1 %second) {
entry:
  br i1 %first, label %then, label %test

then:
  call void @work(i8 0)
  br label %test

test:
  %m = phi i8 [ 1, %entry ], [ 2, %then ]
  br i1 %second, label %deep, label %inner

deep:
  call void @work(i8 1)
  br label %outer

inner:
  br label %outer

outer:
  %n = phi i8 [ 0, %deep ], [ %m, %inner ]
  ret i8 %n
}
