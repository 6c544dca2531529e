declare void @work(i8)

; The body merges into the loop's first block. That has two predecessors, so it cannot merge upward.
; CHECK-LABEL: @repeat(
; CHECK: call void @work
; CHECK-NEXT: add
define void @repeat(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  call void @work(i8 %i)
  br label %latch

latch:
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 3
  br i1 %more, label %loop, label %done

done:
  ret void
}

; Once it is cut off, %loop is the only predecessor of the block that it jumps to: itself.
; HAZARD: unreachable
; CHECK-LABEL: @own_successor(
define void @own_successor() {
entry:
  br i1 true, label %done, label %loop

loop:
  call void @work(i8 1)
  br label %loop

done:
  ret void
}

; Once the loop is cut off, %latch is the only way into %loop, and the phi's only value is itself.
; HAZARD: unreachable
; CHECK-LABEL: @own_value(
define void @own_value(i1 %again) {
entry:
  br i1 true, label %done, label %loop

loop:
  %same = phi i8 [ 1, %entry ], [ %same, %latch ]
  call void @work(i8 %same)
  br i1 %again, label %latch, label %done

latch:
  call void @work(i8 2)
  br label %loop

done:
  ret void
}
