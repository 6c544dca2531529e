declare i32 @work(i32, i32)
declare i32 @eight(i32, i32, i32, i32, i32, i32, i32, i32)
declare void @fill(ptr sret([4 x i64]), i32)

; The callee's result is this function's, so the call is a jump.
; CHECK-LABEL: @swapped:
; CHECK-NOT: call
define i32 @swapped(i32 %a, i32 %b) {
  %r = tail call i32 @work(i32 %b, i32 %a)
  ret i32 %r
}

; A function that returns nothing does not mind what is left in `rax`.
; CHECK-LABEL: @ignores:
; CHECK-NOT: call
define void @ignores(i32 %a) {
  tail call i32 @work(i32 %a, i32 1)
  ret void
}

; The arguments on the stack fit where this function's own were.
; CHECK-LABEL: @reuses:
; CHECK-NOT: call
define i32 @reuses(i32 %a, i32 %b, i32 %c, i32 %d, i32 %e, i32 %f, i32 %g, i32 %h) {
  %r = tail call i32 @eight(i32 %a, i32 %b, i32 %c, i32 %d, i32 %e, i32 %f, i32 %h, i32 %g)
  ret i32 %r
}

; The callee returns the very address that this function must.
; CHECK-LABEL: @hands_on:
; CHECK-NOT: call
define void @hands_on(ptr sret([4 x i64]) %result) {
  tail call void @fill(ptr sret([4 x i64]) %result, i32 1)
  ret void
}

; They need not fill that room.
; CHECK-LABEL: @needs_less:
; CHECK-NOT: call
define i32 @needs_less(i32 %a, i32 %b, i32 %c, i32 %d, i32 %e, i32 %f, i32 %g) {
  %r = tail call i32 @work(i32 %g, i32 %a)
  ret i32 %r
}

; This has no `sret` of its own, so it does not mind which address the callee returns.
; CHECK-LABEL: @fills_other:
; CHECK-NOT: call
define void @fills_other(ptr %other) {
  tail call void @fill(ptr sret([4 x i64]) %other, i32 1)
  ret void
}
