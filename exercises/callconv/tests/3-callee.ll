@format = private constant [12 x i8] c"%d %.1f %s\0A\00"
@word = private constant [4 x i8] c"end\00"

declare i32 @vprintf(ptr, ptr)

; A variadic function saves its argument registers, and the C library reads them from there.
define internal void @say(ptr %format, ...) {
  %list = alloca [3 x i64]
  call void @llvm.va_start.p0(ptr %list)
  call i32 @vprintf(ptr %format, ptr %list)
  call void @llvm.va_end.p0(ptr %list)
  ret void
}

define i32 @main() {
  call void (ptr, ...) @say(ptr @format, i32 1, double 2.5, ptr @word)
  ret i32 0
}
