; %x and %y can be worked on in the registers that they arrive in, and leave in: no `mov` is needed.
; That takes hints from both kinds of partner, physical and virtual.
; CHECK-LABEL: @in_place:
; CHECK-NOT: mov
define i32 @in_place(i32 %x, i32 %y) {
  %a = xor i32 %x, 77
  %b = xor i32 %y, 99
  %c = sub i32 %a, %b
  %d = xor i32 %b, %c
  %result = call i32 @both(i32 %c, i32 %d)
  ret i32 %result
}

; CHECK-LABEL: @both:
define i32 @both(i32 %x, i32 %y) {
  %product = mul i32 %x, %y
  ret i32 %product
}

; CHECK-LABEL: @main:
define i32 @main() {
  %result = call i32 @in_place(i32 6, i32 7)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
