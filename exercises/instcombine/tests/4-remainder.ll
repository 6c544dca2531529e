; BEYOND-LLVM: LLVM leaves signed division to its back end.

; -7 % 4 is -3, but -7 & 3 is 1.
; CHECK-LABEL: @rest(
; CHECK-NOT: {{srem|sdiv}}
define i8 @rest(i8 %x) {
  %r = srem i8 %x, 4
  ret i8 %r
}

; An odd negative number leaves -1.
; CHECK-LABEL: @parity(
; CHECK-NOT: {{srem|sdiv}}
define i32 @parity(i32 %x) {
  %r = srem i32 %x, 2
  ret i32 %r
}

; The mask may have more than 64 bits.
; HAZARD: width
; CHECK-LABEL: @widest(
; CHECK-NOT: {{srem|sdiv}}
define i128 @widest(i128 %x) {
  %r = srem i128 %x, 36893488147419103232
  ret i128 %r
}

; Memory that was never written is `undef`. Only a `freeze` makes two reads of that agree.
; HAZARD: undef
; CHECK-LABEL: @unwritten(
; CHECK: freeze
; CHECK-NOT: {{srem|sdiv}}
define i8 @unwritten(ptr %p) {
  %x = load i8, ptr %p
  %r = srem i8 %x, 4
  ret i8 %r
}
