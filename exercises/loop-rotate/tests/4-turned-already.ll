declare i1 @more()
declare i1 @failed()

; This loop has a test at its bottom. Turning it again would only copy code.
; CHECK-LABEL: @do_while(
; CHECK: call i1 @failed
; CHECK-NOT: call i1 @failed
define void @do_while() {
entry:
  br label %header

header:
  %stop = call i1 @failed()
  br i1 %stop, label %done, label %latch

latch:
  %go = call i1 @more()
  br i1 %go, label %header, label %done

done:
  ret void
}

; The header of this loop has no way out, so it has no test to move.
; CHECK-LABEL: @no_test(
define void @no_test(i1 %c) {
entry:
  br label %header

header:
  br i1 %c, label %left, label %right

left:
  %stop = call i1 @failed()
  br i1 %stop, label %done, label %right

right:
  br label %header

done:
  ret void
}
