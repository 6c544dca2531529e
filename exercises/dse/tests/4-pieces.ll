; Neither half hides the wide store, but together they do.
; CHECK-LABEL: @halves(
; CHECK-NOT: store i64
define void @halves(ptr %p, i64 %old, i32 %low, i32 %high) {
  %upper = getelementptr i8, ptr %p, i64 4
  store i64 %old, ptr %p
  store i32 %high, ptr %upper
  store i32 %low, ptr %p
  ret void
}

; The last half of the zeros are overwritten, so the `memset` can be shorter.
; CHECK-LABEL: @tail(
; CHECK-NOT: i64 32
define void @tail(ptr %p, <4 x i32> %v) {
  %rest = getelementptr i8, ptr %p, i64 16
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 32, i1 false)
  store <4 x i32> %v, ptr %rest, align 1
  ret void
}

@bytes = global [32 x i8] zeroinitializer, align 16

; It takes three later stores to hide this one.
; CHECK-LABEL: @thirds(
; CHECK-NOT: store i64
define void @thirds(i8 %x) {
  %wide = sext i8 %x to i64
  store i64 %wide, ptr @bytes
  store i16 1, ptr @bytes
  store i16 2, ptr getelementptr (i8, ptr @bytes, i64 2)
  store i32 3, ptr getelementptr (i8, ptr @bytes, i64 4)
  ret void
}

; The later store starts before the `memset`, and hides its first 8 bytes.
; HAZARD: offset
; CHECK-LABEL: @from_before(
; CHECK-NOT: i64 24
define void @from_before() {
  %rest = getelementptr i8, ptr @bytes, i64 8
  call void @llvm.memset.p0.i64(ptr %rest, i8 7, i64 24, i1 false)
  store i128 1, ptr @bytes
  ret void
}
