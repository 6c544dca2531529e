declare void @visit(ptr)

; Nothing is saved or stored, but the call still needs an aligned stack.
; HAZARD: alignment
define i32 @no_locals() {
  call void @visit(ptr null)
  ret i32 1
}

; Nor does a slot of four bytes align it.
define i32 @small_slot() {
  %slot = alloca i32
  store i32 5, ptr %slot
  call void @visit(ptr %slot)
  %r = load i32, ptr %slot
  ret i32 %r
}

; One value outlives the call, so one register is pushed.
define i32 @one_push(i32 %a) {
  call void @visit(ptr null)
  ret i32 %a
}

; With two, the padding differs.
define i32 @two_pushes(i32 %a, i32 %b) {
  call void @visit(ptr null)
  %r = sub i32 %a, %b
  ret i32 %r
}

; This `alloca` moves `rsp` further, by a multiple of 16. The frame above it must be aligned already.
; HAZARD: late-alloca
define i32 @moving_stack() {
entry:
  br label %later

later:
  %slot = alloca i32
  store i32 5, ptr %slot
  call void @visit(ptr %slot)
  %r = load i32, ptr %slot
  ret i32 %r
}
