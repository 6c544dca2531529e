declare i1 @more()
declare void @work()

; `while (more()) work();` asks once before the loop, and then at its bottom.
; CHECK-LABEL: @drain(
; CHECK: call i1 @more
; CHECK: call void @work
; CHECK: call i1 @more
define void @drain() {
entry:
  br label %header

header:
  %go = call i1 @more()
  br i1 %go, label %body, label %done

body:
  call void @work()
  br label %header

done:
  ret void
}

; The same, with a test that leaves when it is true.
; CHECK-LABEL: @until(
; CHECK: call i1 @more
; CHECK: call void @work
; CHECK: call i1 @more
define void @until() {
entry:
  br label %header

header:
  %stop = call i1 @more()
  br i1 %stop, label %done, label %body

body:
  call void @work()
  br label %header

done:
  ret void
}
