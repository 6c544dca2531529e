; One arm is not what was compared.
; CHECK-LABEL: @third_value(
define i8 @third_value(i8 %x, i8 %y, i8 %z) {
  %c = icmp sgt i8 %x, %y
  %r = select i1 %c, i8 %x, i8 %z
  ret i8 %r
}

; Equality says nothing of order.
; CHECK-LABEL: @equal(
define i8 @equal(i8 %x, i8 %y) {
  %c = icmp eq i8 %x, %y
  %r = select i1 %c, i8 %x, i8 %y
  ret i8 %r
}

; There is no `llvm.umax` of pointers.
; CHECK-LABEL: @pointers(
define ptr @pointers(ptr %p, ptr %q) {
  %c = icmp ugt ptr %p, %q
  %r = select i1 %c, ptr %p, ptr %q
  ret ptr %r
}

; Nor of vectors of pointers.
; HAZARD: vector
; CHECK-LABEL: @vector_of_pointers(
define ptr @vector_of_pointers(ptr %p) {
  %a = getelementptr i8, ptr %p, <2 x i64> <i64 0, i64 3>
  %b = getelementptr i8, ptr %p, <2 x i64> <i64 2, i64 1>
  %c = icmp ugt <2 x ptr> %a, %b
  %r = select <2 x i1> %c, <2 x ptr> %a, <2 x ptr> %b
  %first = extractelement <2 x ptr> %r, i32 0
  ret ptr %first
}

declare void @show(...)

; In each of these, one arm is compared and the other is not. And `ne` says nothing of order.
; CHECK-LABEL: @one_arm(
define void @one_arm(i3 %x, i3 %y, i3 %z) {
  %c = icmp sgt i3 %x, %y
  %a = select i1 %c, i3 %z, i3 %y
  %b = select i1 %c, i3 %y, i3 %z
  %d = select i1 %c, i3 %z, i3 %x
  %ne = icmp ne i3 %x, %y
  %e = select i1 %ne, i3 %x, i3 %y
  call void (...) @show(i3 %a, i3 %b, i3 %d, i3 %e)
  ret void
}

; With a NaN or two zeros, this picks `%y`, which no floating-point maximum does.
; HAZARD: float
; CHECK-LABEL: @floats(
define float @floats(float %x, float %y) {
  %c = fcmp ogt float %x, %y
  %r = select i1 %c, float %x, float %y
  ret float %r
}
