declare void @visit(i8)

; One trip needs no copy, only no way back.
; HAZARD: zero-trips
; CHECK-LABEL: @one(
; CHECK-NOT: br i1 %
define void @one() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  call void @visit(i8 %i)
  %next = add i8 %i, 1
  %go = icmp slt i8 %next, 1
  br i1 %go, label %loop, label %done

done:
  ret void
}

; A loop that tests at its top may make no trip at all.
; HAZARD: zero-trips
; CHECK-LABEL: @none(
; CHECK-NOT: br i1 %
define void @none() {
entry:
  br label %header

header:
  %i = phi i8 [ 5, %entry ], [ %next, %body ]
  %go = icmp slt i8 %i, 5
  br i1 %go, label %body, label %done

body:
  call void @visit(i8 %i)
  %next = add i8 %i, 1
  br label %header

done:
  ret void
}

; Its test runs once more than its body.
; CHECK-LABEL: @three(
; CHECK-NOT: br i1 %
define i8 @three() {
entry:
  br label %header

header:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %stop = icmp eq i8 %i, 3
  br i1 %stop, label %done, label %body

body:
  call void @visit(i8 %i)
  %next = add i8 %i, 1
  br label %header

done:
  ret i8 %i
}
