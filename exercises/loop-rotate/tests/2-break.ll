declare i1 @more()
declare i1 @found()
declare void @work()

; Two ways out meet in a phi. The guard is a third.
; HAZARD: several-exits
; CHECK-LABEL: @search(
; CHECK: call i1 @more
; CHECK: call void @work
; CHECK: call i1 @more
define i8 @search() {
entry:
  br label %header

header:
  %go = call i1 @more()
  br i1 %go, label %body, label %done

body:
  %hit = call i1 @found()
  br i1 %hit, label %done, label %latch

latch:
  call void @work()
  br label %header

done:
  %why = phi i8 [ 1, %header ], [ 2, %body ]
  ret i8 %why
}
