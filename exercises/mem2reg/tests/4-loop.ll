; Each variable gets a phi in the header. Its entry for the back edge is the value at the *end* of
; the block.
; CHECK-LABEL: @triangle(
; CHECK-NOT: {{alloca|load|store}}
define i4 @triangle(i4 %n) {
entry:
  %i = alloca i4
  %sum = alloca i4
  store i4 %n, ptr %i
  store i4 0, ptr %sum
  br label %loop

loop:
  %i.old = load i4, ptr %i
  %sum.old = load i4, ptr %sum
  %i.new = sub i4 %i.old, 1
  %sum.new = add i4 %sum.old, %i.old
  store i4 %i.new, ptr %i
  store i4 %sum.new, ptr %sum
  %more = icmp ne i4 %i.old, 0
  br i1 %more, label %loop, label %done

done:
  ret i4 %sum.new
}

declare void @show(i8)

; All accesses are in one block, and the load comes first. It still sees the last trip's store.
; HAZARD: zero-trips
; CHECK-LABEL: @one_block(
; CHECK-NOT: {{alloca|load|store}}
define void @one_block(i2 %n) {
entry:
  %slot = alloca i8
  br label %loop

loop:
  %i = phi i2 [ 0, %entry ], [ %next, %loop ]
  %old = load i8, ptr %slot
  %first = icmp eq i2 %i, 0
  %shown = select i1 %first, i8 0, i8 %old
  call void @show(i8 %shown)
  %new = add i8 %shown, 3
  store i8 %new, ptr %slot
  %next = add i2 %i, 1
  %more = icmp ult i2 %i, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}

; The variables trade values on each trip, so each phi takes the other.
; CHECK-LABEL: @trade(
; CHECK-NOT: {{alloca|load|store}}
define i8 @trade(i2 %n) {
entry:
  %a = alloca i8
  %b = alloca i8
  store i8 1, ptr %a
  store i8 2, ptr %b
  br label %loop

loop:
  %i = phi i2 [ 0, %entry ], [ %next, %loop ]
  %a.old = load i8, ptr %a
  %b.old = load i8, ptr %b
  store i8 %b.old, ptr %a
  store i8 %a.old, ptr %b
  %next = add i2 %i, 1
  %more = icmp ult i2 %i, %n
  br i1 %more, label %loop, label %done

done:
  %value = load i8, ptr %a
  ret i8 %value
}
