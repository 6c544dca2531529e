declare void @note(i8)

define internal i8 @last(i8 %x) {
  call void @note(i8 %x)
  ret i8 0
}

; The result is 0, but a `musttail` call must be followed by a `ret` of that very call.
define i8 @hand_over(i8 %x) {
  %status = musttail call i8 @last(i8 %x)
  ret i8 %status
}

; The other call's result is still replaced.
; CHECK-LABEL: define {{.*}}@one_of_each(
; CHECK: call void @note(i8 0)
define i8 @one_of_each(i8 %x) {
entry:
  %small = icmp ult i8 %x, 9
  br i1 %small, label %jump, label %call

jump:
  %status = musttail call i8 @last(i8 %x)
  ret i8 %status

call:
  %other = call i8 @zero()
  call void @note(i8 %other)
  ret i8 1
}

; CHECK-LABEL: define {{.*}}@zero(
define internal i8 @zero() {
  ret i8 0
}
