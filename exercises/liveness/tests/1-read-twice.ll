; %x is read early and again late. It lives until the last of those reads.
define i32 @twice(i32 %x) {
  %a = mul i32 %x, 1000
  %b = mul i32 %a, 1001
  %c = xor i32 %b, %x
  ret i32 %c
}

; One instruction may read a register twice, and floats and vectors are live like any other value.
; HAZARD: vector
define double @squares(double %x, ptr %p) {
  %v = load <4 x i32>, ptr %p, align 1
  %doubled = add <4 x i32> %v, %v
  store <4 x i32> %doubled, ptr %p, align 1
  %square = fmul double %x, %x
  %root = call double @llvm.sqrt.f64(double %square)
  ret double %root
}

define i32 @main() {
  %result = call i32 @twice(i32 7)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
