; Only the middle is overwritten, and both ends are needed.
define void @middle(ptr %p, i64 %x) {
  %inside = getelementptr i8, ptr %p, i64 8
  call void @llvm.memset.p0.i64(ptr %p, i8 7, i64 24, i1 false)
  store i64 %x, ptr %inside, align 1
  ret void
}

; Both halves are overwritten, but one is read first.
define i32 @read_first(ptr %p, i64 %old) {
  %upper = getelementptr i8, ptr %p, i64 4
  store i64 %old, ptr %p
  store i32 1, ptr %p
  %x = load i32, ptr %upper
  store i32 2, ptr %upper
  ret i32 %x
}

@bytes = global [136 x i8] zeroinitializer, align 16

; Both ends are overwritten, and so is a piece between. Each of the other two is still needed.
define void @stripes() {
  call void @llvm.memset.p0.i64(ptr @bytes, i8 7, i64 40, i1 false)
  store i64 1, ptr @bytes
  store i64 2, ptr getelementptr (i8, ptr @bytes, i64 16)
  store i64 3, ptr getelementptr (i8, ptr @bytes, i64 32)
  ret void
}

; Each half is overwritten, but on different paths.
define void @one_half_each(i1 %c) {
entry:
  call void @llvm.memset.p0.i64(ptr @bytes, i8 7, i64 16, i1 false)
  br i1 %c, label %low, label %high

low:
  store i64 1, ptr @bytes
  ret void

high:
  store i64 2, ptr getelementptr (i8, ptr @bytes, i64 8)
  ret void
}

; A length has no sign, so this one is 130. What is left of the `memset` must end where it did.
; HAZARD: signedness, width
define void @narrow_length() {
  call void @llvm.memset.p0.i8(ptr @bytes, i8 7, i8 -126, i1 false)
  store i64 1, ptr @bytes
  ret void
}

@text = constant [24 x i8] c"abcdefghijklmnopqrstuvwx"

; If a copy starts later, so must its source, and neither is then as aligned as it was.
; HAZARD: alignment
define void @moved() {
  call void @llvm.memmove.p0.p0.i64(ptr align 16 @bytes, ptr @text, i64 21, i1 false)
  store i64 1, ptr @bytes
  store i8 2, ptr getelementptr (i8, ptr @bytes, i64 8)
  ret void
}
