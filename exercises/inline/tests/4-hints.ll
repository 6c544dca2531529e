; BEYOND-LLVM: LLVM goes by `cold` only when a level such as -O2 sets its limits.

declare void @note(i32, i32)

define void @insistent(i32 %x) alwaysinline {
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
  call void @note(i32 %x, i32 14)
  call void @note(i32 %x, i32 15)
  call void @note(i32 %x, i32 16)
  ret void
}

; `alwaysinline` is obeyed at any cost.
; CHECK-LABEL: @always(
; CHECK-NOT: @insistent
define void @always(i32 %x) {
  call void @insistent(i32 %x)
  ret void
}

; CHECK-LABEL: define {{.*}}@hinted(
define void @hinted(i32 %x) inlinehint {
  call void @note(i32 %x, i32 1)
  call void @note(i32 %x, i32 2)
  call void @note(i32 %x, i32 3)
  call void @note(i32 %x, i32 4)
  call void @note(i32 %x, i32 5)
  call void @note(i32 %x, i32 6)
  call void @note(i32 %x, i32 7)
  call void @note(i32 %x, i32 8)
  ret void
}

; This callee is a little over the usual limit, but `inlinehint` raises that.
; CHECK-LABEL: @hint(
; CHECK-NOT: @hinted
define void @hint(i32 %x) {
  call void @hinted(i32 %x)
  ret void
}

; CHECK-LABEL: define {{.*}}@seldom(
define void @seldom(i32 %x) cold {
  call void @note(i32 %x, i32 1)
  call void @note(i32 %x, i32 2)
  call void @note(i32 %x, i32 3)
  call void @note(i32 %x, i32 4)
  call void @note(i32 %x, i32 5)
  ret void
}

; This one is under the usual limit, but `cold` says that its speed hardly matters.
; CHECK-LABEL: @rare(
; CHECK: call void @seldom(
define void @rare(i32 %x) {
  call void @seldom(i32 %x)
  ret void
}

; CHECK-LABEL: define {{.*}}@medium(
define void @medium(i32 %x) {
  call void @note(i32 %x, i32 1)
  call void @note(i32 %x, i32 2)
  call void @note(i32 %x, i32 3)
  call void @note(i32 %x, i32 4)
  call void @note(i32 %x, i32 5)
  ret void
}

; A callee of this size is within the usual limit.
; CHECK-LABEL: define {{.*}}@usual(
; CHECK-NOT: @medium
define void @usual(i32 %x) {
  call void @medium(i32 %x)
  ret void
}

; But not within that of a caller which is meant to be small.
; CHECK-LABEL: define {{.*}}@small(
; CHECK: call void @medium(
define void @small(i32 %x) optsize {
  call void @medium(i32 %x)
  ret void
}

; A mark may be on the call. `cold` comes before `inlinehint`, and `alwaysinline` before both.
; CHECK-LABEL: define {{.*}}@marked_calls(
; CHECK: call void @hinted(
; CHECK-NOT: @seldom
define void @marked_calls(i32 %x) {
  call void @hinted(i32 %x) cold
  call void @seldom(i32 %x) alwaysinline
  ret void
}
