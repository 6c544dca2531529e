; %x arrives in `rdi`, but the call needs that register while %x is live. A hint is only a wish.
define i32 @crossed(i32 %x, i32 %y) {
  %doubled = call i32 @twice(i32 %y)
  %result = sub i32 %x, %doubled
  ret i32 %result
}

define i32 @twice(i32 %x) {
  %doubled = shl i32 %x, 1
  ret i32 %doubled
}

define i32 @main() {
  %result = call i32 @crossed(i32 6, i32 7)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
