declare void @work()

; The inner branch becomes a select. %join has another predecessor, so it keeps its phi.
; CHECK-LABEL: @shared_join(
; CHECK: select
define i8 @shared_join(i1 %first, i1 %second, i8 %x) {
entry:
  br i1 %first, label %test, label %join

test:
  call void @work()
  br i1 %second, label %arm, label %join

arm:
  br label %join

join:
  %n = phi i8 [ 0, %entry ], [ 7, %test ], [ %x, %arm ]
  ret i8 %n
}

; %arm has another predecessor, which still needs it.
; CHECK-LABEL: @shared_arm(
define i8 @shared_arm(i2 %key, i1 %second) {
entry:
  switch i2 %key, label %test [
    i2 0, label %arm
    i2 1, label %join
  ]

test:
  call void @work()
  br i1 %second, label %arm, label %join

arm:
  br label %join

join:
  %n = phi i8 [ 0, %entry ], [ 7, %test ], [ 9, %arm ]
  ret i8 %n
}
