declare void @show(i32, i32)
declare void @show_real(double, double)

; a * b is b * a.
; CHECK-LABEL: @product(
; CHECK: call void @show(i32 [[P:%v[0-9]+]], i32 [[P]])
define void @product(i32 %a, i32 %b) {
  %first = mul i32 %a, %b
  %second = mul i32 %b, %a
  call void @show(i32 %first, i32 %second)
  ret void
}

; Floating-point addition is not associative, but it does commute.
; CHECK-LABEL: @sum(
; CHECK: call void @show_real(double [[S:%v[0-9]+]], double [[S]])
define void @sum(double %a, double %b) {
  %first = fadd double %a, %b
  %second = fadd double %b, %a
  call void @show_real(double %first, double %second)
  ret void
}

; a - b is not b - a.
; CHECK-LABEL: @difference(
define void @difference(i32 %a, i32 %b) {
  %first = sub i32 %a, %b
  %second = sub i32 %b, %a
  call void @show(i32 %first, i32 %second)
  ret void
}

; So does floating-point multiplication.
; CHECK-LABEL: @real_product(
; CHECK: call void @show_real(double [[R:%v[0-9]+]], double [[R]])
define void @real_product(double %a, double %b) {
  %first = fmul double %a, %b
  %second = fmul double %b, %a
  call void @show_real(double %first, double %second)
  ret void
}

; The other floating-point operations do not.
; CHECK-LABEL: @real_difference(
define void @real_difference(double %a, double %b) {
  %sub1 = fsub double %a, %b
  %sub2 = fsub double %b, %a
  call void @show_real(double %sub1, double %sub2)
  %div1 = fdiv double %a, %b
  %div2 = fdiv double %b, %a
  call void @show_real(double %div1, double %div2)
  %rem1 = frem double %a, %b
  %rem2 = frem double %b, %a
  call void @show_real(double %rem1, double %rem2)
  ret void
}

; Nor do shifts and divisions.
; CHECK-LABEL: @shift_and_divide(
define void @shift_and_divide(i32 %a, i32 %b) {
  %shl1 = shl i32 %a, %b
  %shl2 = shl i32 %b, %a
  call void @show(i32 %shl1, i32 %shl2)
  %div1 = udiv i32 %a, %b
  %div2 = udiv i32 %b, %a
  call void @show(i32 %div1, i32 %div2)
  ret void
}

; Nor do the two values of a `select`.
; CHECK-LABEL: @picks(
define void @picks(i1 %which, i32 %a, i32 %b) {
  %first = select i1 %which, i32 %a, i32 %b
  %second = select i1 %which, i32 %b, i32 %a
  call void @show(i32 %first, i32 %second)
  ret void
}

; An instruction that is found with its operands swapped must lose its flags all the same.
; HAZARD: flags
; CHECK-LABEL: @swapped_flags(
define i8 @swapped_flags(i8 %a, i8 %b) {
  %promised = add nsw i8 %a, %b
  %wrapping = add i8 %b, %a
  ret i8 %wrapping
}
