; REGISTERS: 3

; Six values are live at once, and there are three registers.
define i32 @six(i32 %a, i32 %b, i32 %c, i32 %d, i32 %e, i32 %f) {
  %ab = mul i32 %a, %b
  %cd = mul i32 %c, %d
  %ef = mul i32 %e, %f
  %left = sub i32 %ab, %cd
  %right = sub i32 %ef, %a
  %both = xor i32 %left, %right
  %all = add i32 %both, %d
  ret i32 %all
}

define i32 @main() {
  %result = call i32 @six(i32 1, i32 2, i32 3, i32 4, i32 5, i32 6)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
