; Floats have registers of their own. A call overwrites them all, so %y has to wait on the stack.
define double @blend(double %x, double %y) {
  %squared = call double @square(double %x)
  %result = fsub double %squared, %y
  ret double %result
}

define double @square(double %x) {
  %product = fmul double %x, %x
  ret double %product
}

define i32 @main() {
  %result = call double @blend(double 1.5, double 0.25)
  call i32 (ptr, ...) @printf(ptr @format, double %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%g\0A\00"

declare i32 @printf(ptr, ...)
