; CHECK-LABEL: @zext_sext(
; CHECK-NEXT: %r = zext i8 %x to i32
define i32 @zext_sext(i8 %x) {
  %a = zext i8 %x to i16
  %r = sext i16 %a to i32
  ret i32 %r
}

; CHECK-LABEL: @sext_zext(
; CHECK-NEXT: %a = sext
; CHECK-NEXT: %r = zext
define i32 @sext_zext(i8 %x) {
  %a = sext i8 %x to i16
  %r = zext i16 %a to i32
  ret i32 %r
}

; CHECK-LABEL: @sext_trunc(
; CHECK-NEXT: %r = sext i8 %x to i16
define i16 @sext_trunc(i8 %x) {
  %a = sext i8 %x to i32
  %r = trunc i32 %a to i16
  ret i16 %r
}

; CHECK-LABEL: @trunc_trunc(
; CHECK-NEXT: %r = trunc i8 %x to i2
define i2 @trunc_trunc(i8 %x) {
  %a = trunc i8 %x to i4
  %r = trunc i4 %a to i2
  ret i2 %r
}

; CHECK-LABEL: @trunc_zext(
; CHECK-NEXT: %r = and i8 %x, 15
define i8 @trunc_zext(i8 %x) {
  %a = trunc i8 %x to i4
  %r = zext i4 %a to i8
  ret i8 %r
}

; CHECK-LABEL: @trunc_nsw(
; CHECK-NEXT: ret i8 %x
define i8 @trunc_nsw(i8 %x) {
  %a = trunc nsw i8 %x to i4
  %r = sext i4 %a to i8
  ret i8 %r
}

; CHECK-LABEL: @trunc_nuw(
; CHECK-NEXT: %r = zext i8 %x
define i16 @trunc_nuw(i8 %x) {
  %a = trunc nuw i8 %x to i4
  %r = zext i4 %a to i16
  ret i16 %r
}

; CHECK-LABEL: @trunc_of_small(
; CHECK: %r = zext i8 %a
define i16 @trunc_of_small(i8 %x) {
  %a = lshr i8 %x, 4
  %b = trunc i8 %a to i4
  %r = zext i4 %b to i16
  ret i16 %r
}

; CHECK-LABEL: @trunc_of_smaller(
; CHECK: ret i8 %a
define i8 @trunc_of_smaller(i8 %x) {
  %a = lshr i8 %x, 5
  %b = trunc i8 %a to i4
  %r = sext i4 %b to i8
  ret i8 %r
}

; CHECK-LABEL: @sign_is_clear(
; CHECK: %r = zext nneg
define i16 @sign_is_clear(i8 %x) {
  %a = and i8 %x, 127
  %r = sext i8 %a to i16
  ret i16 %r
}

; CHECK-LABEL: @mask_then_trunc(
; CHECK-NEXT: %r = trunc i8 %x
define i4 @mask_then_trunc(i8 %x) {
  %a = and i8 %x, 15
  %r = trunc i8 %a to i4
  ret i4 %r
}

; CHECK-LABEL: @promoted(
; CHECK-NOT: i8
define i4 @promoted(i4 %x, i4 %y) {
  %a = sext i4 %x to i8
  %b = zext i4 %y to i8
  %c = lshr i8 %b, 3
  %d = shl i8 %a, 3
  %e = sub i8 %d, %c
  %r = trunc i8 %e to i4
  ret i4 %r
}

; CHECK-LABEL: @half_promoted(
; CHECK-NEXT: trunc i8 %y
; CHECK-NEXT: %r = mul i4
define i4 @half_promoted(i4 %x, i8 %y) {
  %a = zext i4 %x to i8
  %b = mul i8 %a, %y
  %r = trunc i8 %b to i4
  ret i4 %r
}

; CHECK-LABEL: @promoted_select(
; CHECK-NEXT: %r = select i1 %c, i4 %x, i4 3
define i4 @promoted_select(i1 %c, i4 %x) {
  %a = zext i4 %x to i8
  %b = select i1 %c, i8 %a, i8 19
  %r = trunc i8 %b to i4
  ret i4 %r
}

; CHECK-LABEL: @bitcasts(
; CHECK-NEXT: ret i32 %x
define i32 @bitcasts(i32 %x) {
  %a = bitcast i32 %x to float
  %b = bitcast float %a to i32
  %r = bitcast i32 %b to i32
  ret i32 %r
}

; CHECK-LABEL: @via_double(
; CHECK-NEXT: ret float %x
define float @via_double(float %x) {
  %a = fpext float %x to double
  %r = fptrunc double %a to float
  ret float %r
}

; CHECK-LABEL: @via_pointer(
; CHECK-NEXT: ret i64 %x
define i64 @via_pointer(i64 %x) {
  %a = inttoptr i64 %x to ptr
  %r = ptrtoint ptr %a to i64
  ret i64 %r
}

; CHECK-LABEL: @null_as_number(
; CHECK-NEXT: ret i64 0
define i64 @null_as_number() {
  %r = ptrtoint ptr null to i64
  ret i64 %r
}

; CHECK-LABEL: @zero_as_pointer(
; CHECK-NEXT: ret ptr null
define ptr @zero_as_pointer() {
  %r = inttoptr i64 0 to ptr
  ret ptr %r
}

; CHECK-LABEL: @spread_sign(
; CHECK-NEXT: ashr i8 %x, 7
define i8 @spread_sign(i8 %x) {
  %negative = icmp slt i8 %x, 0
  %r = sext i1 %negative to i8
  ret i8 %r
}

; CHECK-LABEL: @sign_bit(
; CHECK-NEXT: lshr i8 %x, 7
define i8 @sign_bit(i8 %x) {
  %negative = icmp slt i8 %x, 0
  %r = zext i1 %negative to i8
  ret i8 %r
}

; CHECK-LABEL: @frozen_constant(
; CHECK-NEXT: ret i8 5
define i8 @frozen_constant() {
  %r = freeze i8 5
  ret i8 %r
}

; CHECK-LABEL: @mask_and_back(
; CHECK-NEXT: ret <2 x i1> %m
define <2 x i1> @mask_and_back(<2 x i1> %m) {
  %wide = sext <2 x i1> %m to <2 x i8>
  %word = bitcast <2 x i8> %wide to <1 x i16>
  %bytes = bitcast <1 x i16> %word to <2 x i8>
  %negative = icmp slt <2 x i8> %bytes, zeroinitializer
  %again = sext <2 x i1> %negative to <2 x i8>
  %top = lshr <2 x i8> %again, splat (i8 7)
  %r = trunc <2 x i8> %top to <2 x i1>
  ret <2 x i1> %r
}

; CHECK-LABEL: @rounded_once(
; CHECK-NEXT: fmul float %x, 3.0
define float @rounded_once(float %x) {
  %wide = fpext float %x to double
  %product = fmul double %wide, 3.0
  %r = fptrunc double %product to float
  ret float %r
}

; CHECK-LABEL: @no_float_is_a_tenth(
; CHECK: fcmp olt double
define i1 @no_float_is_a_tenth(float %x) {
  %wide = fpext float %x to double
  %r = fcmp olt double %wide, 0.1
  ret i1 %r
}

; CHECK-LABEL: @compared_narrow(
; CHECK-NEXT: @llvm.fabs.f32
; CHECK-NEXT: fcmp ogt float
define i1 @compared_narrow(float %x, float %y) {
  %wide = fpext float %x to double
  %size = call double @llvm.fabs.f64(double %wide)
  %most = fpext float %y to double
  %r = fcmp ogt double %size, %most
  ret i1 %r
}

; CHECK-LABEL: @toggled(
; CHECK-NEXT: load
; CHECK-NEXT: xor i8 %byte, 1
; CHECK-NEXT: ret
define i8 @toggled(ptr %p) {
  %byte = load i8, ptr %p, !range !{i8 0, i8 2}
  %flag = trunc i8 %byte to i1
  %other = xor i1 %flag, true
  %r = zext i1 %other to i8
  ret i8 %r
}
