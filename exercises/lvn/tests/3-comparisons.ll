declare void @show(i1, i1)

; a < b is b > a.
; CHECK-LABEL: @mirrored(
; CHECK: call void @show(i1 [[LESS:%v[0-9]+]], i1 [[LESS]])
define void @mirrored(i8 %a, i8 %b) {
  %first = icmp slt i8 %a, %b
  %second = icmp sgt i8 %b, %a
  call void @show(i1 %first, i1 %second)
  ret void
}

; The same holds for floating-point numbers, NaNs and all.
; CHECK-LABEL: @mirrored_real(
; CHECK: call void @show(i1 [[BELOW:%v[0-9]+]], i1 [[BELOW]])
define void @mirrored_real(float %a, float %b) {
  %first = fcmp olt float %a, %b
  %second = fcmp ogt float %b, %a
  call void @show(i1 %first, i1 %second)
  ret void
}

; It is not b < a.
; CHECK-LABEL: @reversed(
define void @reversed(i8 %a, i8 %b) {
  %first = icmp slt i8 %a, %b
  %second = icmp slt i8 %b, %a
  call void @show(i1 %first, i1 %second)
  ret void
}

; Nor is it b >= a, which differs when they are equal.
; CHECK-LABEL: @negated(
define void @negated(i8 %a, i8 %b) {
  %first = icmp slt i8 %a, %b
  %second = icmp sge i8 %b, %a
  call void @show(i1 %first, i1 %second)
  ret void
}

; Among floating-point numbers too, a < b is none of these.
; HAZARD: float
; CHECK-LABEL: @reversed_real(
define void @reversed_real(float %a, float %b) {
  %first = fcmp olt float %a, %b
  %reversed = fcmp olt float %b, %a
  call void @show(i1 %first, i1 %reversed)
  %negated = fcmp uge float %b, %a
  %or.nan = fcmp ugt float %b, %a
  call void @show(i1 %negated, i1 %or.nan)
  ret void
}
