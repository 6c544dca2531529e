; Nothing in either arm is needed, so nor is the choice between them, nor its condition.
; CHECK-LABEL: @idle(
; CHECK-NOT: {{icmp|br i1|phi|sub}}
; CHECK: ret i32 %x
define i32 @idle(i32 %x) {
entry:
  %negative = icmp slt i32 %x, 0
  br i1 %negative, label %then, label %else

then:
  %flipped = sub i32 0, %x
  br label %join

else:
  br label %join

join:
  %size = phi i32 [ %flipped, %then ], [ %x, %else ]
  ret i32 %x
}

; A switch can be dead too.
; CHECK-LABEL: @idle_switch(
; CHECK-NOT: switch i8
; CHECK: ret i8 %n
define i8 @idle_switch(i8 %n) {
entry:
  switch i8 %n, label %join [
    i8 0, label %zero
    i8 1, label %one
  ]

zero:
  br label %one

one:
  br label %join

join:
  ret i8 %n
}

; %island never runs. It has no post-dominator to go to, and a value that uses itself.
; HAZARD: unreachable
; CHECK-LABEL: @stranded(
define i8 @stranded(i1 %c, i8 %x) {
entry:
  br label %done

island:
  %self = add i8 %self, 1
  br i1 %c, label %island, label %done

done:
  ret i8 %x
}
