; x86's `sub` and `xor` read their destination and then write it. It stays live through both.
define i32 @update(i32 %x, i32 %y) {
  %a = sub i32 %x, %y
  %b = xor i32 %a, %y
  ret i32 %b
}

define i32 @main() {
  %result = call i32 @update(i32 7, i32 3)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
