; %x is read early and again late. It lives until the last of those reads.
define i32 @twice(i32 %x) {
  %a = mul i32 %x, 1000
  %b = mul i32 %a, 1001
  %c = xor i32 %b, %x
  ret i32 %c
}

define i32 @main() {
  %result = call i32 @twice(i32 7)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
