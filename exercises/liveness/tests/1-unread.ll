; Nothing reads what the volatile load gives, but it needs a register to be loaded into.
; HAZARD: volatile
define i32 @touch(ptr %p, i32 %x) {
  %unread = load volatile i8, ptr %p
  ret i32 %x
}

define i32 @main() {
  %result = call i32 @touch(ptr @format, i32 5)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
