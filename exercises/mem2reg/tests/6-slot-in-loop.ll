; BEYOND-LLVM: its `mem2reg` looks for slots only in the entry block.

; Each iteration has a slot of its own, so nothing is carried round the loop.
; HAZARD: late-alloca
; CHECK-LABEL: @fresh_each_time(
; CHECK-NOT: {{alloca|load|store|phi i32}}
define i32 @fresh_each_time(i4 %n) {
entry:
  br label %header

header:
  %i = phi i4 [ 0, %entry ], [ %next, %latch ]
  %slot = alloca i32
  %wide = zext i4 %i to i32
  store i32 %wide, ptr %slot
  br label %latch

latch:
  %value = load i32, ptr %slot
  %next = add i4 %i, 1
  %more = icmp ult i4 %next, %n
  br i1 %more, label %header, label %done

done:
  ret i32 %value
}

; The first trip leaves poison in its slot. The second trip's slot is fresh, and must not get that.
; HAZARD: late-alloca, poison
; CHECK-LABEL: @nothing_carried(
define i8 @nothing_carried() {
entry:
  br label %loop

loop:
  %first = phi i1 [ true, %entry ], [ false, %loop ]
  %slot = alloca i8
  %old = load i8, ptr %slot
  store i8 poison, ptr %slot
  br i1 %first, label %loop, label %done

done:
  %none = and i8 %old, 0
  ret i8 %none
}
