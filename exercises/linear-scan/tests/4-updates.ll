; Each `xor` and `sub` works on a copy of a value that dies there. Such a copy can be free.
; CHECK-LABEL: @stir:
; CHECK: xorl
; CHECK-NOT: mov
; CHECK: subl
; CHECK-NOT: mov
; CHECK: xorl
; CHECK-NOT: mov
; CHECK: subl
define i32 @stir(i32 %x, i32 %y, i32 %z) {
  %a = xor i32 %x, 77
  %b = sub i32 %a, %y
  %c = xor i32 %b, 99
  %d = sub i32 %c, %z
  %e = xor i32 %d, 55
  %f = sub i32 %e, %y
  ret i32 %f
}

; CHECK-LABEL: @main:
define i32 @main() {
  %result = call i32 @stir(i32 6, i32 7, i32 8)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
