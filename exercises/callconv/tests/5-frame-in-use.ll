declare i32 @puts(ptr)

; The callee reads this function's slot, so the frame must stay until it returns.
define i32 @greet() {
  %text = alloca i32
  store i32 2189672, ptr %text
  %r = call i32 @show(ptr %text)
  ret i32 %r
}

; It has a frame of its own, which would lie on top of that slot.
define internal i32 @show(ptr %text) {
  %own = alloca [8 x i64]
  call void @llvm.memset.p0.i64(ptr %own, i8 0, i64 64, i1 false)
  call i32 @puts(ptr %own)
  call i32 @puts(ptr %text)
  ret i32 0
}

define i32 @main() {
  call i32 @greet()
  ret i32 0
}
