declare i1 @barrier() noduplicate
declare i1 @more()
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

; Only the header is copied, so the body may hold such a call.
; CHECK-LABEL: @in_the_body(
; CHECK: call i1 @more
; CHECK: call void @work
; CHECK: call i1 @more
define void @in_the_body() {
entry:
  br label %header

header:
  %go = call i1 @more()
  br i1 %go, label %body, label %done

body:
  call i1 @barrier()
  call void @work()
  br label %header

done:
  ret void
}
