; REGISTERS: 3

; There are many values, but each is dead before long. Three registers are plenty.
; CHECK-LABEL: @scramble:
; CHECK-NOT: {{mov.*\(%r[sb]p\)}}
define i32 @scramble(i32 %x) {
  %a = mul i32 %x, 1001
  %b = xor i32 %a, 77
  %c = mul i32 %b, 1003
  %d = xor i32 %c, 99
  %e = mul i32 %d, 1005
  %f = xor i32 %e, 55
  ret i32 %f
}

; CHECK-LABEL: @main:
define i32 @main() {
  %result = call i32 @scramble(i32 5)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
