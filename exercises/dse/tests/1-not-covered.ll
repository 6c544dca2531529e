; The same address, but three of the four bytes live on.
; HAZARD: offset
define void @narrower(ptr %p) {
  store i32 -1, ptr %p
  store i8 0, ptr %p
  ret void
}

; That `%q` may be `%p` is not enough.
define void @perhaps(ptr %p, ptr %q) {
  store i32 1, ptr %p
  store i32 2, ptr %q
  ret void
}

; Each volatile store must happen.
; HAZARD: volatile
define void @device(ptr %p) {
  store volatile i32 1, ptr %p
  store volatile i32 2, ptr %p
  ret void
}

; One instruction, but another element each time round.
define void @fill(ptr %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i8, ptr %a, i64 %i
  store i8 1, ptr %p
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 4
  br i1 %more, label %loop, label %done

done:
  store i8 2, ptr %p
  ret void
}

@bytes = global [32 x i8] zeroinitializer, align 16

; The second store is as long as the first, but starts a byte sooner.
; HAZARD: offset
define void @shifted() {
  %second = getelementptr i8, ptr @bytes, i64 1
  store i16 257, ptr %second, align 1
  store i16 514, ptr @bytes
  ret void
}

; An `i65` writes 9 bytes and this vector 12, although each takes up 16.
; HAZARD: width, vector
define void @odd_sizes() {
  %other = getelementptr i8, ptr @bytes, i64 16
  store i128 -1, ptr @bytes
  store i65 0, ptr @bytes
  store i128 -1, ptr %other
  store <3 x i32> zeroinitializer, ptr %other
  ret void
}

declare void @make(ptr writeonly) memory(argmem: write) nounwind willreturn

; The `memset` may have no length, and the callee need not write all that it may.
define void @unknown_length(i2 %n) {
  %length = zext i2 %n to i64
  store i8 1, ptr @bytes
  call void @llvm.memset.p0.i64(ptr @bytes, i8 2, i64 %length, i1 false)
  call void @make(ptr @bytes)
  ret void
}

; Here it is the first write that may be longer than the second.
define void @unknown_rest(i2 %n) {
  %length = zext i2 %n to i64
  call void @llvm.memset.p0.i64(ptr @bytes, i8 2, i64 %length, i1 false)
  store i8 1, ptr @bytes
  ret void
}

; A volatile `memset` and an atomic store stay too, although they are overwritten.
; HAZARD: volatile, atomic
define void @not_plain() {
  call void @llvm.memset.p0.i64(ptr @bytes, i8 1, i64 1, i1 true)
  store i8 2, ptr @bytes
  store atomic i8 3, ptr @bytes seq_cst, align 1
  store i8 4, ptr @bytes
  ret void
}

; Two lengths that are both unknown need not be equal.
define void @both_unknown(i2 %m, i2 %n) {
  %first = zext i2 %m to i64
  %second = zext i2 %n to i64
  call void @llvm.memset.p0.i64(ptr @bytes, i8 1, i64 %first, i1 false)
  call void @llvm.memset.p0.i64(ptr @bytes, i8 2, i64 %second, i1 false)
  ret void
}
