declare i8 @next()
declare void @work()

; Each copy in the guard must read the copies before it, and not the originals.
; CHECK-LABEL: @chain(
; CHECK: call i8 @next
; CHECK: call void @work
; CHECK: call i8 @next
define void @chain(i8 %limit) {
entry:
  br label %header

header:
  %item = call i8 @next()
  %low = and i8 %item, 7
  %go = icmp ult i8 %low, %limit
  br i1 %go, label %body, label %done

body:
  call void @work()
  br label %header

done:
  ret void
}
