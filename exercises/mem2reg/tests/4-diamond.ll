; Two stores meet at %join.
; CHECK-LABEL: @choose(
; CHECK-NOT: {{alloca|load|store}}
define i32 @choose(i1 %c, i32 %x, i32 %y) {
entry:
  %slot = alloca i32
  br i1 %c, label %then, label %else

then:
  store i32 %x, ptr %slot
  br label %join

else:
  store i32 %y, ptr %slot
  br label %join

join:
  %value = load i32, ptr %slot
  ret i32 %value
}

; One path leaves the slot unwritten. %x cannot stand for that `undef`, since it may be poison.
; HAZARD: undef, poison
; CHECK-LABEL: @one_arm(
; CHECK-NOT: {{alloca|load|store}}
define i8 @one_arm(i1 %c, i8 %x) {
entry:
  %slot = alloca i8
  br i1 %c, label %then, label %join

then:
  store i8 %x, ptr %slot
  br label %join

join:
  %value = load i8, ptr %slot
  %low = and i8 %value, 1
  ret i8 %low
}

; The store in %then reaches two joins, and each needs a phi.
; CHECK-LABEL: @two_joins(
; CHECK-NOT: {{alloca|load|store}}
define i8 @two_joins(i2 %key, i1 %c) {
entry:
  %slot = alloca i8
  store i8 1, ptr %slot
  switch i2 %key, label %then [
    i2 0, label %left
    i2 1, label %right
  ]

then:
  store i8 2, ptr %slot
  br i1 %c, label %left, label %right

left:
  %a = load i8, ptr %slot
  ret i8 %a

right:
  %b = load i8, ptr %slot
  %negated = sub i8 0, %b
  ret i8 %negated
}
