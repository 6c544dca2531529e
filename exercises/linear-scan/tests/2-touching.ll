; REGISTERS: 3

; Three values are live all along. Each result fits only in the register that its operand leaves.
; CHECK-LABEL: @tight:
; CHECK-NOT: {{mov.*\(%r[sb]p\)}}
define i32 @tight(i32 %x, i32 %y) {
  %a = mul i32 %x, 1001
  %b = mul i32 %a, 1003
  %c = mul i32 %b, 1005
  %d = xor i32 %c, %y
  %e = xor i32 %d, %x
  %f = mul i32 %e, 1007
  ret i32 %f
}

; CHECK-LABEL: @main:
define i32 @main() {
  %result = call i32 @tight(i32 5, i32 6)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
