declare void @work()

; %else does nothing, so the branch can go straight to %join. Only %then still jumps there.
; CHECK-LABEL: @no_else(
; CHECK: br label
; CHECK-NOT: br label
define i8 @no_else(i1 %which, i8 %x) {
entry:
  br i1 %which, label %then, label %else

then:
  call void @work()
  br label %join

else:
  br label %join

join:
  %n = phi i8 [ 1, %then ], [ %x, %else ]
  ret i8 %n
}

; Both empty blocks give the phi the same value, so both can go. Only %busy still jumps to %join.
; HAZARD: double-edge
; CHECK-LABEL: @same_value(
; CHECK: br label
; CHECK-NOT: br label
define i8 @same_value(i8 %key) {
entry:
  switch i8 %key, label %busy [
    i8 1, label %one
    i8 5, label %five
    i8 9, label %five
  ]

one:
  br label %join

five:
  br label %join

busy:
  call void @work()
  br label %join

join:
  %n = phi i8 [ 7, %one ], [ 7, %five ], [ 0, %busy ]
  ret i8 %n
}
