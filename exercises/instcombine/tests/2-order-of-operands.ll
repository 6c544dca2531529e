; With this line, the checks see the operands in the order in which the pass left them.
; RUN: opt < %s -passes=instcombine -S | FileCheck %s

; `5 < x` is `x > 5`.
; CHECK-LABEL: @comparison(
; CHECK: icmp sgt i8 %x, 5
define i1 @comparison(i8 %x) {
  %r = icmp slt i8 5, %x
  ret i1 %r
}

; The flags stay with an operation whose operands trade places.
; CHECK-LABEL: @sum(
; CHECK: add nsw i8 %x, 5
define i8 @sum(i8 %x) {
  %r = add nsw i8 5, %x
  ret i8 %r
}
