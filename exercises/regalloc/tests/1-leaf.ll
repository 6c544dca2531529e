; There are registers for all, so nothing need go on the stack.
; CHECK-LABEL: @mix:
; CHECK-NOT: {{mov.*\(%r[sb]p\)}}
define i32 @mix(i32 %x, i32 %y) {
  %product = mul i32 %x, %y
  %result = sub i32 %product, %y
  ret i32 %result
}

; The first candidates are the hinted ones: %y can be read in `rsi`, where it arrives.
; CHECK-LABEL: @arrives:
; CHECK-NOT: {{mov.*%[er]si}}
define i32 @arrives(i32 %x, i32 %y) {
  %product = mul i32 %x, %y
  ret i32 %product
}

; And %scaled can be made in `rdi`, where the call wants it.
; CHECK-LABEL: @leaves:
; CHECK-NOT: {{mov.*%[er]di}}
define i32 @leaves(i32 %x, i32 %y) {
  %scaled = mul i32 %x, 1001
  %result = call i32 @arrives(i32 %scaled, i32 %y)
  ret i32 %result
}

; CHECK-LABEL: @main:
define i32 @main() {
  %result = call i32 @mix(i32 6, i32 7)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
