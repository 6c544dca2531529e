declare void @use(ptr)
declare void @anything()

; The later call might read an escaped slot, but by then this one has ended.
; CHECK-LABEL: @ended(
; CHECK-NOT: store i32 2
; CHECK-LABEL: @another_ends(
define void @ended() {
  %slot = alloca i32
  call void @llvm.lifetime.start.p0(ptr %slot)
  store i32 1, ptr %slot
  call void @use(ptr %slot)
  store i32 2, ptr %slot
  call void @llvm.lifetime.end.p0(ptr %slot)
  call void @anything()
  ret void
}

; The end of one slot means nothing to another.
define i32 @another_ends(i32 %x) {
  %short = alloca i32
  %long = alloca i32
  call void @llvm.lifetime.start.p0(ptr %short)
  store i32 %x, ptr %long
  call void @llvm.lifetime.end.p0(ptr %short)
  %back = load i32, ptr %long
  ret i32 %back
}

@other = global i8 0

; The slot ends, but the store may have gone elsewhere.
; CHECK-LABEL: @perhaps_ended(
define void @perhaps_ended(i1 %c) {
  %slot = alloca i8
  call void @llvm.lifetime.start.p0(ptr %slot)
  %chosen = select i1 %c, ptr %slot, ptr @other
  store i8 1, ptr %chosen
  call void @llvm.lifetime.end.p0(ptr %slot)
  ret void
}

; A field ends with its slot.
; CHECK-LABEL: @field_ends(
; CHECK-NOT: store
define void @field_ends() {
  %slot = alloca [2 x i8]
  %second = getelementptr i8, ptr %slot, i64 1
  call void @llvm.lifetime.start.p0(ptr %slot)
  call void @use(ptr %slot)
  store i8 1, ptr %second
  call void @llvm.lifetime.end.p0(ptr %slot)
  call void @anything()
  ret void
}

; Other intrinsics also have the slot as their first operand, and do not end it.
; CHECK-LABEL: @not_the_end(
define i16 @not_the_end() {
  %slot = alloca i16
  store i16 257, ptr %slot
  call void @llvm.memset.p0.i64(ptr %slot, i8 2, i64 1, i1 false)
  %back = load i16, ptr %slot
  ret i16 %back
}
