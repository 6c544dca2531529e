; A store writes no register. It reads its value, and the registers in its address too.
define i32 @put(ptr %table, i64 %index, i32 %x) {
  %low = and i64 %index, 3
  %place = getelementptr i32, ptr %table, i64 %low
  store i32 %x, ptr %place
  %first = load i32, ptr %table
  ret i32 %first
}

@table = global [4 x i32] zeroinitializer

; A call reads the register that says where to go.
; HAZARD: indirect-call
define i32 @through_pointer(ptr %callee, i32 %x) {
  %answer = call i32 %callee(i32 %x)
  %result = xor i32 %answer, %x
  ret i32 %result
}

define i32 @main() {
  %result = call i32 @put(ptr @table, i64 4, i32 9)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
