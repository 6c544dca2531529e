; A struct is copied in and read. The other end need not be aligned.
; HAZARD: alignment
; CHECK-LABEL: @fetch(
; CHECK-NOT: alloca
; CHECK-LABEL: @publish(
define i32 @fetch(ptr %from) {
  %copy = alloca { i32, i32, i64 }
  %count = getelementptr i8, ptr %copy, i64 4
  %odd = getelementptr i8, ptr %from, i64 1
  call void @llvm.memcpy.p0.p0.i64(ptr %copy, ptr %odd, i64 16, i1 false)
  %value = load i32, ptr %count
  ret i32 %value
}

; A struct is filled, changed and copied out. Bytes that no store names travel too.
; HAZARD: alignment
; CHECK-NOT: alloca
; CHECK-LABEL: @assign(
define void @publish(ptr %to, i8 %byte, i32 %value) {
  %copy = alloca { i32, i32, i64 }
  %count = getelementptr i8, ptr %copy, i64 4
  %odd = getelementptr i8, ptr %to, i64 1
  call void @llvm.memset.p0.i64(ptr %copy, i8 %byte, i64 16, i1 false)
  store i32 %value, ptr %count
  call void @llvm.memcpy.p0.p0.i64(ptr %odd, ptr %copy, i64 16, i1 false)
  ret void
}

; One slot is copied into the middle of another.
; CHECK-NOT: {{alloca|load|store|call}}
; CHECK: ret i32 %b
define i32 @assign(i32 %a, i32 %b) {
  %inner = alloca [2 x i32]
  %outer = alloca [4 x i32]
  %second = getelementptr i32, ptr %inner, i64 1
  store i32 %a, ptr %inner
  store i32 %b, ptr %second
  %middle = getelementptr i32, ptr %outer, i64 1
  call void @llvm.memcpy.p0.p0.i64(ptr %middle, ptr %inner, i64 8, i1 false)
  %third = getelementptr i32, ptr %outer, i64 2
  %x = load i32, ptr %third
  ret i32 %x
}

; A `memmove` within one slot reads all its bytes before it writes any.
; HAZARD: offset
; CHECK-LABEL: @shift_up(
define i8 @shift_up(i8 %a, i8 %b) {
  %slot = alloca [3 x i8]
  %second = getelementptr i8, ptr %slot, i64 1
  %third = getelementptr i8, ptr %slot, i64 2
  store i8 %a, ptr %slot
  store i8 %b, ptr %second
  call void @llvm.memmove.p0.p0.i64(ptr %second, ptr %slot, i64 2, i1 false)
  %x = load i8, ptr %third
  ret i8 %x
}

; A `memmove` from elsewhere is a copy like any other. This one lands in the middle of the slot.
; CHECK-LABEL: @moved_in(
; CHECK-NOT: alloca
define i8 @moved_in(ptr %from) {
  %slot = alloca [4 x i8]
  %second = getelementptr i8, ptr %slot, i64 1
  %third = getelementptr i8, ptr %slot, i64 2
  call void @llvm.memmove.p0.p0.i64(ptr %second, ptr %from, i64 2, i1 false)
  %x = load i8, ptr %third
  ret i8 %x
}

; Seven bytes go out from the middle of the slot, and not one more.
; HAZARD: offset
; CHECK-LABEL: @odd_length(
define void @odd_length(ptr %to, i8 noundef %byte) {
  %slot = alloca [16 x i8]
  %middle = getelementptr i8, ptr %slot, i64 8
  call void @llvm.memset.p0.i64(ptr %slot, i8 %byte, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %middle, i64 7, i1 false)
  ret void
}

; A copy carries all eight bits of a byte, even where a store has only one.
; HAZARD: width
; CHECK-LABEL: @whole_byte(
define void @whole_byte(ptr noalias %to, ptr noalias %from, i1 %is_flag) {
entry:
  %slot = alloca i8
  call void @llvm.memcpy.p0.p0.i64(ptr %slot, ptr %from, i64 1, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %slot, i64 1, i1 false)
  br i1 %is_flag, label %flag, label %done

flag:
  store i1 true, ptr %slot
  br label %done

done:
  ret void
}

; Two slots are only filled and copied, the one into the other. Both go.
; CHECK-LABEL: @only_copied(
; CHECK-NOT: alloca
define void @only_copied(ptr %to, i8 %byte) {
  %second = alloca [2 x i8]
  %first = alloca [2 x i8]
  call void @llvm.memset.p0.i64(ptr %first, i8 %byte, i64 2, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %second, ptr %first, i64 2, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %second, i64 2, i1 false)
  ret void
}
