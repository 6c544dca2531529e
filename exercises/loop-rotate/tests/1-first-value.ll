declare i8 @next()

; In the guard, a phi is the value that it starts with.
; CHECK-LABEL: @until_zero(
; CHECK: icmp {{.*}}%first
; CHECK: call i8 @next
; CHECK: icmp
define void @until_zero(i8 %first) {
entry:
  br label %header

header:
  %item = phi i8 [ %first, %entry ], [ %later, %body ]
  %go = icmp sgt i8 %item, 0
  br i1 %go, label %body, label %done

body:
  %later = call i8 @next()
  br label %header

done:
  ret void
}
