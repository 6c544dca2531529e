; %y is needed after the call, so it must be in a register that calls leave alone.
; CHECK-LABEL: @around:
; CHECK-NOT: {{mov.*\(%r[sb]p\)}}
define i32 @around(i32 %x, i32 %y) {
  %doubled = call i32 @twice(i32 %x)
  %result = sub i32 %doubled, %y
  ret i32 %result
}

; CHECK-LABEL: @twice:
define i32 @twice(i32 %x) {
  %doubled = shl i32 %x, 1
  ret i32 %doubled
}

; CHECK-LABEL: @main:
define i32 @main() {
  %result = call i32 @around(i32 6, i32 7)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
