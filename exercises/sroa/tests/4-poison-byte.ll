; LLVM-MISCOMPILES: its `sroa` relays the copy through an integer, and spreads the poison.

; The first byte may be poison. Two copies keep the second as it is, but an `i16` would not.
define i8 @relay(ptr noalias %from, ptr noalias %to, i8 %x) {
  %slot = alloca [2 x i8]
  %sum = add nuw i8 %x, 1
  store i8 %sum, ptr %from
  call void @llvm.memcpy.p0.p0.i64(ptr %slot, ptr %from, i64 2, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %slot, i64 2, i1 false)
  %at = getelementptr i8, ptr %to, i64 1
  %second = load i8, ptr %at
  ret i8 %second
}

; The same between slots. Once the first is cut into bytes, so can the second be.
; CHECK-LABEL: @chain(
; CHECK-NOT: alloca
define void @chain(ptr %to, i8 %x, i8 %y) {
  %middle = alloca [2 x i8]
  %first = alloca [2 x i8]
  %at = getelementptr i8, ptr %first, i64 1
  store i8 %x, ptr %first
  store i8 %y, ptr %at
  call void @llvm.memcpy.p0.p0.i64(ptr %middle, ptr %first, i64 2, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %middle, i64 2, i1 false)
  ret void
}
