declare void @anything()
declare void @keep(ptr)

; What was stored is what is loaded. The other field is not in the way.
; CHECK-LABEL: @stored(
; CHECK-NOT: load
; CHECK: ret i32 %x
define i32 @stored(ptr %p, i32 %x) {
  %next = getelementptr i32, ptr %p, i64 1
  store i32 %x, ptr %p
  store i32 0, ptr %next
  %back = load i32, ptr %p
  ret i32 %back
}

; The slot escapes, so it cannot be promoted. But that is after the load.
; CHECK-LABEL: @escapes_later(
; CHECK-NOT: load
; CHECK: ret i32 %x
define i32 @escapes_later(i32 %x) {
  %slot = alloca i32
  store i32 %x, ptr %slot
  call void @anything()
  %back = load i32, ptr %slot
  call void @keep(ptr %slot)
  ret i32 %back
}

; A load can take its part of a wider store, or of a `memset`.
; CHECK-LABEL: @parts(
; CHECK-NOT: load
; CHECK: ret i16 259
define i16 @parts(ptr noalias %p, ptr noalias %q) {
  store i32 131073, ptr %p
  call void @llvm.memset.p0.i64(ptr %q, i8 1, i64 16, i1 false)
  %high = getelementptr i8, ptr %p, i64 2
  %two = load i16, ptr %high
  %ones = load i16, ptr %q
  %sum = add i16 %two, %ones
  ret i16 %sum
}

@buffer = global [16 x i8] zeroinitializer, align 16

; A vector comes back as it was stored.
; CHECK-LABEL: @whole(
; CHECK-NOT: load
define <2 x i8> @whole(i8 %x) {
  %v = insertelement <2 x i8> zeroinitializer, i8 %x, i32 1
  store <2 x i8> %v, ptr @buffer
  %back = load <2 x i8>, ptr @buffer
  ret <2 x i8> %back
}

declare void @show(...) memory(inaccessiblemem: readwrite)

; A struct is not a number, and cannot be cut up or put together as one.
; HAZARD: aggregate
; CHECK-LABEL: @structs(
define void @structs(i4 %x) {
  %pair = insertvalue { i4, i16 } { i4 0, i16 513 }, i4 %x, 0
  store { i4, i16 } %pair, ptr @buffer
  %field = load i16, ptr getelementptr (i8, ptr @buffer, i64 2)
  store i32 67305985, ptr @buffer
  %stored = load [2 x i16], ptr @buffer
  call void @llvm.memset.p0.i64(ptr @buffer, i8 1, i64 4, i1 false)
  %filled = load { i8, i16 }, ptr @buffer
  call void (...) @show(i16 %field, [2 x i16] %stored, { i8, i16 } %filled)
  ret void
}

; The bytes are the same, but the type is not: a wide number, a float and a single bit.
; HAZARD: width, float
; CHECK-LABEL: @other_types(
define void @other_types(i2 %x) {
  %wide = sext i2 %x to i128
  %high = shl i128 %wide, 95
  store i128 %high, ptr @buffer
  %top = load i64, ptr getelementptr (i8, ptr @buffer, i64 8)
  %zero = load float, ptr getelementptr (i8, ptr @buffer, i64 8)
  store i1 true, ptr @buffer
  %bit = load i1, ptr @buffer
  call void (...) @show(i64 %top, float %zero, i1 %bit)
  ret void
}

; The second load may be aligned only because of the test. The first must not claim as much.
; HAZARD: alignment
; CHECK-LABEL: @aligned_later(
define i16 @aligned_later(i1 %odd) {
entry:
  %offset = zext i1 %odd to i64
  %p = getelementptr i8, ptr @buffer, i64 %offset
  %first = load i16, ptr %p, align 1
  br i1 %odd, label %done, label %even

even:
  %second = load i16, ptr %p, align 2
  ret i16 %second

done:
  ret i16 %first
}
