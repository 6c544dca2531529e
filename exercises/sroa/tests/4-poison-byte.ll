; LLVM-MISCOMPILES: its `sroa` relays the copy through an integer, and spreads the poison.

; The first byte may be poison. Two copies keep the second as it is, but an `i16` would not.
; HAZARD: poison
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

; Only the last piece is relayed, and it has a type, since a store fits it. That makes it no safer.
; HAZARD: poison
; CHECK-LABEL: @last_piece(
define i8 @last_piece(ptr noalias %from, ptr noalias %to) {
  %slot = alloca [2 x i16]
  %second = getelementptr i16, ptr %slot, i64 1
  %third = getelementptr i8, ptr %from, i64 2
  store i8 poison, ptr %third
  store i16 0, ptr %second
  call void @llvm.memcpy.p0.p0.i64(ptr %slot, ptr %from, i64 4, i1 false)
  call void @llvm.memmove.p0.p0.i64(ptr %to, ptr %second, i64 2, i1 false)
  %at = getelementptr i8, ptr %to, i64 1
  %x = load i8, ptr %at
  ret i8 %x
}

; The first piece is one byte, and safe to relay. The last is not. Nor does every copy cover it.
; HAZARD: poison
; CHECK-LABEL: @one_of_several(
define void @one_of_several(ptr noalias %from, ptr noalias %to) {
  %slot = alloca [4 x i8], align 2
  %third = getelementptr i8, ptr %from, i64 2
  store i8 poison, ptr %third
  call void @llvm.memcpy.p0.p0.i64(ptr %slot, ptr %from, i64 1, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %slot, i64 1, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %slot, ptr %from, i64 4, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %slot, i64 4, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %slot, ptr %from, i64 1, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %slot, i64 1, i1 false)
  ret void
}

; Single bytes are safe to relay.
; CHECK-LABEL: @one_byte(
; CHECK-NOT: alloca
define void @one_byte(ptr %from, ptr %to) {
  %slot = alloca i8
  call void @llvm.memcpy.p0.p0.i64(ptr %slot, ptr %from, i64 1, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %slot, i64 1, i1 false)
  ret void
}

; One piece is copied in, and another out. Neither is relayed.
; CHECK-LABEL: @apart(
; CHECK-NOT: alloca
define i16 @apart(ptr %from, ptr %to, i16 %v) {
  %slot = alloca [2 x i16]
  %second = getelementptr i16, ptr %slot, i64 1
  store i16 %v, ptr %second
  call void @llvm.memcpy.p0.p0.i64(ptr %slot, ptr %from, i64 2, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %second, i64 2, i1 false)
  %x = load i16, ptr %slot
  ret i16 %x
}
