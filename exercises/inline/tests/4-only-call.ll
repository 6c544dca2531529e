declare void @note(i32, i32)

; The callee is large, but this is its only call, so the original can go afterwards.
; CHECK-LABEL: @once(
; CHECK-NOT: @report
; CHECK: ret void
define void @once(i32 %a) {
  %b = mul i32 %a, %a
  %c = add i32 %b, 1
  %d = mul i32 %c, %a
  %e = add i32 %d, 2
  call void @report(i32 %e)
  ret void
}

define internal void @report(i32 %x) {
  call void @note(i32 %x, i32 1)
  call void @note(i32 %x, i32 2)
  call void @note(i32 %x, i32 3)
  call void @note(i32 %x, i32 4)
  call void @note(i32 %x, i32 5)
  call void @note(i32 %x, i32 6)
  call void @note(i32 %x, i32 7)
  call void @note(i32 %x, i32 8)
  call void @note(i32 %x, i32 9)
  call void @note(i32 %x, i32 10)
  call void @note(i32 %x, i32 11)
  call void @note(i32 %x, i32 12)
  call void @note(i32 %x, i32 13)
  ret void
}

; This callee is internal too, but there are two calls of it.
; CHECK-LABEL: @twice(
; CHECK-COUNT-2: call void @shared(
define void @twice(i32 %a) {
  %b = mul i32 %a, %a
  %c = add i32 %b, 1
  call void @shared(i32 %b)
  call void @shared(i32 %c)
  ret void
}

define internal void @shared(i32 %x) {
  call void @note(i32 %x, i32 1)
  call void @note(i32 %x, i32 2)
  call void @note(i32 %x, i32 3)
  call void @note(i32 %x, i32 4)
  call void @note(i32 %x, i32 5)
  call void @note(i32 %x, i32 6)
  call void @note(i32 %x, i32 7)
  call void @note(i32 %x, i32 8)
  call void @note(i32 %x, i32 9)
  call void @note(i32 %x, i32 10)
  call void @note(i32 %x, i32 11)
  call void @note(i32 %x, i32 12)
  call void @note(i32 %x, i32 13)
  ret void
}

@hook = global ptr @handed_out

; This is the only call that names its callee, but the address is taken, so the original must stay.
; CHECK-LABEL: define {{.*}}@once_by_name(
; CHECK: call void @handed_out(
define void @once_by_name(i32 %a) {
  %b = mul i32 %a, %a
  %c = add i32 %b, 1
  %d = mul i32 %c, %a
  %e = add i32 %d, 2
  call void @handed_out(i32 %e)
  ret void
}

define internal void @handed_out(i32 %x) {
  call void @note(i32 %x, i32 1)
  call void @note(i32 %x, i32 2)
  call void @note(i32 %x, i32 3)
  call void @note(i32 %x, i32 4)
  call void @note(i32 %x, i32 5)
  call void @note(i32 %x, i32 6)
  call void @note(i32 %x, i32 7)
  call void @note(i32 %x, i32 8)
  call void @note(i32 %x, i32 9)
  call void @note(i32 %x, i32 10)
  call void @note(i32 %x, i32 11)
  call void @note(i32 %x, i32 12)
  call void @note(i32 %x, i32 13)
  ret void
}
