; One path has stored the value and the other has loaded it, so a phi can carry it.
; CHECK-LABEL: @either(
; CHECK: load
; CHECK-NOT: load
; CHECK-LABEL: @one_path(
define i32 @either(ptr %p, i32 %x, i1 %c) {
entry:
  br i1 %c, label %write, label %read

write:
  store i32 %x, ptr %p
  br label %join

read:
  %old = load i32, ptr %p
  br label %join

join:
  %extra = phi i32 [ 1, %write ], [ %old, %read ]
  %now = load i32, ptr %p
  %sum = add i32 %now, %extra
  ret i32 %sum
}

; Only one of the paths has the value.
define i32 @one_path(ptr %p, i1 %c) {
entry:
  br i1 %c, label %write, label %join

write:
  store i32 1, ptr %p
  br label %join

join:
  %now = load i32, ptr %p
  ret i32 %now
}

@cell = global i16 0

; Three finds, each of which needs its own way to the byte. One has two edges to the join, and a
; block that never runs leads there too.
; HAZARD: double-edge, unreachable
; CHECK-LABEL: @three_ways(
; CHECK-NOT: load
define i8 @three_ways(i2 %which) {
entry:
  %high = getelementptr i8, ptr @cell, i64 1
  store i16 513, ptr @cell
  switch i2 %which, label %join [
    i2 0, label %join
    i2 1, label %byte
    i2 2, label %fill
  ]

byte:
  store i8 3, ptr %high
  br label %join

fill:
  call void @llvm.memset.p0.i64(ptr @cell, i8 4, i64 2, i1 false)
  br label %join

dead:
  br label %join

join:
  %now = load i8, ptr %high
  ret i8 %now
}

declare void @anything()

; Both paths store, but on one of them a call comes after that.
; CHECK-LABEL: @one_clobbered(
define i16 @one_clobbered(i1 %c) {
entry:
  br i1 %c, label %left, label %right

left:
  store i16 1, ptr @cell
  br label %join

right:
  store i16 2, ptr @cell
  call void @anything()
  br label %join

join:
  %now = load i16, ptr @cell
  ret i16 %now
}

; The first load has already been replaced when the second finds it.
; CHECK-LABEL: @handed_on(
; CHECK-NOT: load
define i16 @handed_on(i1 %c, i1 %d) {
entry:
  store i16 1, ptr @cell
  br i1 %c, label %write, label %middle

write:
  store i16 2, ptr @cell
  br label %middle

middle:
  %first = load i16, ptr @cell
  br i1 %d, label %double, label %join

double:
  %twice = shl i16 %first, 1
  store i16 %twice, ptr @cell
  br label %join

join:
  %second = load i16, ptr @cell
  ret i16 %second
}
