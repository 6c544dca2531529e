; Other registers come free while %x is updated. It should stay where it is all the same.
; CHECK-LABEL: @stay:
; CHECK: xorl
; CHECK-NOT: {{mov[lq] %[a-z0-9]+, %}}
; CHECK: subl
define void @stay(i32 %gone, i32 %x, i32 %y) {
  %a = xor i32 %x, 77
  store volatile i32 %a, ptr @sink
  store volatile i32 %gone, ptr @sink
  %b = sub i32 %a, %y
  store volatile i32 %b, ptr @sink
  ret void
}

@sink = internal global i32 0

; CHECK-LABEL: @main:
define i32 @main() {
  call void @stay(i32 5, i32 6, i32 7)
  %result = load i32, ptr @sink
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
