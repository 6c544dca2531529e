; The wrapping sum is returned. If it is replaced by the `nsw` one, that must lose its flag.
; HAZARD: flags, poison
; CHECK-LABEL: @first(
; CHECK: add
; CHECK-NOT: add
define i8 @first(i8 %x, ptr %out) {
  %promised = add nsw i8 %x, 100
  store i8 %promised, ptr %out
  %wrapping = add i8 %x, 100
  ret i8 %wrapping
}

; `nsw` and `nuw` are not the only flags. Each second instruction here promises nothing.
; HAZARD: flags
; CHECK-LABEL: @other_flags(
define void @other_flags(i8 %x, ptr noalias %out) {
  %exact = lshr exact i8 %x, 1
  %rounded = lshr i8 %x, 1
  store volatile i8 %rounded, ptr %out
  %disjoint = or disjoint i8 %x, 1
  %overlapping = or i8 %x, 1
  store volatile i8 %overlapping, ptr %out
  %positive = zext nneg i8 %x to i16
  %any = zext i8 %x to i16
  store volatile i16 %any, ptr %out
  %alike = icmp samesign ult i8 %x, 5
  %below = icmp ult i8 %x, 5
  store volatile i1 %below, ptr %out
  ret void
}

; An address has flags too.
; HAZARD: flags
; CHECK-LABEL: @address(
define ptr @address(ptr %p) {
  %inside = getelementptr inbounds i8, ptr %p, i64 100000
  %anywhere = getelementptr i8, ptr %p, i64 100000
  ret ptr %anywhere
}

; And so has floating-point arithmetic.
; HAZARD: flags, float
; CHECK-LABEL: @real(
define float @real(float %x) {
  %finite = fmul nnan ninf float %x, 2.0
  %any = fmul float %x, 2.0
  ret float %any
}
