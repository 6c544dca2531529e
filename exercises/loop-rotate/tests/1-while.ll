@shared = global i8 0

declare i1 @more()
declare void @work()

; `while (more()) work();` asks once before the loop, and then at its bottom.
; HAZARD: zero-trips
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

; The guard does all that the header does, and in its order, whether or not the test needs it.
; HAZARD: volatile, atomic, indirect-call, unwind, no-return
; CHECK-LABEL: @effects(
; CHECK: call i1 @more
; CHECK: call void @work
; CHECK: call i1 @more
define void @effects(ptr %p, ptr %callee) {
entry:
  br label %header

header:
  store i8 1, ptr %p
  %unused = load volatile i8, ptr %p
  store atomic i8 2, ptr @shared release, align 1
  call void %callee()
  %go = call i1 @more()
  br i1 %go, label %body, label %done

body:
  call void @work()
  br label %header

done:
  ret void
}

; The division is safe only behind the test, so it must not come before the guard.
; HAZARD: trap
; CHECK-LABEL: @divides(
; CHECK: call i1 @more
; CHECK: call void @work
; CHECK: call i1 @more
define void @divides(ptr %p, i8 %by) {
entry:
  br label %header

header:
  %wanted = call i1 @more()
  %safe = icmp ne i8 %by, 0
  %go = and i1 %wanted, %safe
  br i1 %go, label %body, label %done

body:
  %share = udiv i8 100, %by
  store i8 %share, ptr %p
  call void @work()
  br label %header

done:
  ret void
}

; The loop keeps its promise to end.
; CHECK-LABEL: @promised(
; CHECK: call i1 @more
; CHECK: call void @work
; CHECK: call i1 @more
; CHECK: br i1 {{.*}}!llvm.loop
define void @promised() {
entry:
  br label %header

header:
  %go = call i1 @more()
  br i1 %go, label %body, label %done

body:
  call void @work()
  br label %header, !llvm.loop !0

done:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}
