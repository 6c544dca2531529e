declare void @visit(i32)
declare void @barrier() noduplicate

; A loop of eight becomes eight calls.
; HAZARD: unwind, no-return
; CHECK-LABEL: @eight(
; CHECK-NOT: br i1
; CHECK-COUNT-8: call void @visit
; CHECK-NOT: {{call|br i1}}
define void @eight() {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @visit(i32 %i)
  %next = add i32 %i, 1
  %go = icmp slt i32 %next, 8
  br i1 %go, label %loop, label %done

done:
  ret void
}

; A call that is `noduplicate` may not be copied.
; CHECK-LABEL: @unique(
; CHECK: call void @barrier
; CHECK-NOT: call void @barrier
define void @unique() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  call void @barrier()
  %next = add i8 %i, 1
  %go = icmp ult i8 %next, 3
  br i1 %go, label %loop, label %done

done:
  ret void
}

; Each trip takes a new slot, and can still read that of the trip before.
; HAZARD: late-alloca
; CHECK-LABEL: @fresh_slots(
define i8 @fresh_slots(i8 %x) {
entry:
  %first = alloca i8
  store i8 %x, ptr %first
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %before = phi ptr [ %first, %entry ], [ %slot, %loop ]
  %slot = alloca i8
  store i8 %i, ptr %slot
  %old = load i8, ptr %before
  %next = add i8 %i, 1
  %go = icmp ult i8 %next, 3
  br i1 %go, label %loop, label %done

done:
  ret i8 %old
}
