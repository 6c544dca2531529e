; Two cases lead to %join, which has a phi of its own already.
; HAZARD: double-edge
; CHECK-LABEL: @cases(
; CHECK-NOT: {{alloca|load|store}}
define i8 @cases(i8 %n) {
entry:
  %slot = alloca i8
  store i8 10, ptr %slot
  switch i8 %n, label %other [
    i8 1, label %join
    i8 2, label %join
  ]

other:
  store i8 20, ptr %slot
  br label %join

join:
  %base = phi i8 [ 1, %entry ], [ 1, %entry ], [ 2, %other ]
  %value = load i8, ptr %slot
  %sum = add i8 %base, %value
  ret i8 %sum
}

; %island never runs, but it uses the slot, and the phi needs an entry for it.
; HAZARD: unreachable
; CHECK-LABEL: @stranded(
; CHECK-NOT: alloca
define i8 @stranded(i1 %c) {
entry:
  %slot = alloca i8
  store i8 1, ptr %slot
  br i1 %c, label %then, label %join

then:
  store i8 2, ptr %slot
  br label %join

island:
  %lost = load i8, ptr %slot
  store i8 %lost, ptr %slot
  br label %join

join:
  %value = load i8, ptr %slot
  ret i8 %value
}

; In a block that never runs, a store may take its value from the load after it.
; HAZARD: unreachable
; CHECK-LABEL: @own_value(
; CHECK-NOT: alloca
define i8 @own_value() {
entry:
  %slot = alloca i8
  store i8 1, ptr %slot
  %value = load i8, ptr %slot
  ret i8 %value

island:
  store i8 %lost, ptr %slot
  %lost = load i8, ptr %slot
  br label %island
}
