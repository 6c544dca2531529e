declare i1 @barrier() noduplicate
declare void @work()

; A call that is `noduplicate` must stay the only one.
; CHECK-LABEL: @together(
; CHECK: call i1 @barrier
; CHECK-NOT: call i1 @barrier
define void @together() {
entry:
  br label %header

header:
  %go = call i1 @barrier()
  br i1 %go, label %body, label %done

body:
  call void @work()
  br label %header

done:
  ret void
}
