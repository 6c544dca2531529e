; The larger of two signed numbers.
; CHECK-LABEL: @larger(
; CHECK: @llvm.smax.i8
define i8 @larger(i8 %x, i8 %y) {
  %c = icmp sgt i8 %x, %y
  %r = select i1 %c, i8 %x, i8 %y
  ret i8 %r
}

; If they are equal, it does not matter which is picked.
; CHECK-LABEL: @smaller(
; CHECK: @llvm.smin.i8
define i8 @smaller(i8 %x, i8 %y) {
  %c = icmp sle i8 %x, %y
  %r = select i1 %c, i8 %x, i8 %y
  ret i8 %r
}

; The same for unsigned numbers.
; CHECK-LABEL: @unsigned(
; CHECK: @llvm.umax.i8
define i8 @unsigned(i8 %x, i8 %y) {
  %c = icmp uge i8 %x, %y
  %r = select i1 %c, i8 %x, i8 %y
  ret i8 %r
}

; With the arms the other way round, `<` picks the larger.
; CHECK-LABEL: @crossed(
; CHECK: @llvm.smax.i8
define i8 @crossed(i8 %x, i8 %y) {
  %c = icmp slt i8 %x, %y
  %r = select i1 %c, i8 %y, i8 %x
  ret i8 %r
}

; And `>` picks the smaller.
; CHECK-LABEL: @crossed_unsigned(
; CHECK: @llvm.umin.i8
define i8 @crossed_unsigned(i8 %x, i8 %y) {
  %c = icmp ugt i8 %x, %y
  %r = select i1 %c, i8 %y, i8 %x
  ret i8 %r
}

; One side may be a constant.
; CHECK-LABEL: @at_least_zero(
; CHECK: @llvm.smax.i32
define i32 @at_least_zero(i32 %x) {
  %c = icmp slt i32 %x, 0
  %r = select i1 %c, i32 0, i32 %x
  ret i32 %r
}

; The other predicates.
; HAZARD: signedness
; CHECK-LABEL: @others(
; CHECK-NOT: select
define void @others(i4 %x, i4 %y) {
  %sge = icmp sge i4 %x, %y
  %a = select i1 %sge, i4 %x, i4 %y
  %ult = icmp ult i4 %x, %y
  %b = select i1 %ult, i4 %x, i4 %y
  %ule = icmp ule i4 %x, %y
  %c = select i1 %ule, i4 %x, i4 %y
  %ugt = icmp ugt i4 %x, %y
  %d = select i1 %ugt, i4 %x, i4 %y
  %slt = icmp slt i4 %x, %y
  %e = select i1 %slt, i4 %x, i4 %y
  call void (...) @show(i4 %a, i4 %b, i4 %c, i4 %d, i4 %e)
  ret void
}

declare void @show(...)

; Vectors of integers have these intrinsics too.
; HAZARD: vector
; CHECK-LABEL: @lanes(
; CHECK: @llvm.smax.v2i8
define <2 x i8> @lanes(<2 x i8> %x, <2 x i8> %y) {
  %c = icmp sgt <2 x i8> %x, %y
  %r = select <2 x i1> %c, <2 x i8> %x, <2 x i8> %y
  ret <2 x i8> %r
}
