; BEYOND-LLVM: LLVM leaves signed division to its back end.

; -7 / 4 is -1, but -7 >> 2 is -2.
; CHECK-LABEL: @quarter(
; CHECK-NOT: sdiv
define i8 @quarter(i8 %x) {
  %r = sdiv i8 %x, 4
  ret i8 %r
}

; The smallest divisor.
; CHECK-LABEL: @half(
; CHECK-NOT: sdiv
define i32 @half(i32 %x) {
  %r = sdiv i32 %x, 2
  ret i32 %r
}

; The largest divisor.
; CHECK-LABEL: @huge(
; CHECK-NOT: sdiv
define i64 @huge(i64 %x) {
  %r = sdiv i64 %x, 4611686018427387904
  ret i64 %r
}

; The width and the divisor may be of any size.
; HAZARD: width
; CHECK-LABEL: @widest(
; CHECK-NOT: sdiv
define i128 @widest(i128 %x) {
  %r = sdiv i128 %x, 36893488147419103232
  ret i128 %r
}

; The bias depends on the width of a lane, and not on that of the vector.
; HAZARD: vector
; CHECK-LABEL: @lanes(
; CHECK-NOT: sdiv
define <2 x i5> @lanes(<2 x i5> %x) {
  %r = sdiv <2 x i5> %x, <i5 4, i5 4>
  ret <2 x i5> %r
}

; Memory that was never written is `undef`. Only a `freeze` makes two reads of that agree.
; HAZARD: undef
; CHECK-LABEL: @unwritten(
; CHECK: freeze
; CHECK-NOT: sdiv
define i8 @unwritten(ptr %p) {
  %x = load i8, ptr %p
  %r = sdiv i8 %x, 4
  ret i8 %r
}
