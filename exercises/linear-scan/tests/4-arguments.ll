; %x and %y can stay in the registers that they arrive in, and leave in.
; CHECK-LABEL: @forward:
; CHECK-NOT: {{mov.*%[er][sd]i}}
define i32 @forward(i32 %x, i32 %y) {
  %result = call i32 @both(i32 %x, i32 %y)
  ret i32 %result
}

; %y arrives in `rsi`, and can be read right there.
; CHECK-LABEL: @both:
; CHECK-NOT: {{mov.*%[er]si}}
define i32 @both(i32 %x, i32 %y) {
  %product = mul i32 %x, %y
  ret i32 %product
}

; A partner may also be where a value is going: %scaled can be made in `rdi`.
; CHECK-LABEL: @leaves:
; CHECK-NOT: {{mov.*%[er]di}}
define i32 @leaves(i32 %x, i32 %y) {
  %scaled = mul i32 %x, 1001
  %result = call i32 @both(i32 %scaled, i32 %y)
  ret i32 %result
}

; CHECK-LABEL: @main:
define i32 @main() {
  %result = call i32 @forward(i32 6, i32 7)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
