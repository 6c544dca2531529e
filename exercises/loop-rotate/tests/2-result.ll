declare i8 @next()
declare void @work()

; The value that ended the loop comes from the guard if there was no trip.
; CHECK-LABEL: @last_seen(
; CHECK: call i8 @next
; CHECK: call void @work
; CHECK: call i8 @next
define i8 @last_seen() {
entry:
  br label %header

header:
  %item = call i8 @next()
  %go = icmp sgt i8 %item, 0
  br i1 %go, label %body, label %done

body:
  call void @work()
  br label %header

done:
  ret i8 %item
}
