; The types in an intrinsic's name are not part of its kind, just as `add` is `add` at any width.
; CHECK-LABEL: @ones:
; CHECK-NEXT: add: 1
; CHECK-NEXT: llvm.ctpop: 2
define i64 @ones(i8 %a, i64 %b) {
  %few = call i8 @llvm.ctpop.i8(i8 %a)
  %many = call i64 @llvm.ctpop.i64(i64 %b)
  %wide = zext i8 %few to i64
  %sum = add i64 %wide, %many
  ret i64 %sum
}

; A name may have dots of its own, which stay.
; CHECK-LABEL: @dotted:
; CHECK-NEXT: llvm.sadd.with.overflow: 1
; CHECK-NEXT: llvm.vector.reduce.add: 1
define { i8, i1 } @dotted(<2 x i8> %v) {
  %total = call i8 @llvm.vector.reduce.add.v2i8(<2 x i8> %v)
  %result = call { i8, i1 } @llvm.sadd.with.overflow.i8(i8 %total, i8 1)
  ret { i8, i1 } %result
}
