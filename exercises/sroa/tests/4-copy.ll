; A struct is copied in and read. The other end need not be aligned.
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
