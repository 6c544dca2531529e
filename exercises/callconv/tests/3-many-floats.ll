@format = private constant [37 x i8] c"%g %g %g %g %g %g %g %g %g %g %d %d\0A\00"

declare i32 @printf(ptr, ...)

; Ten floats, of which only eight are in registers: `al` is never more than 8.
define i32 @main() {
  call i32 (ptr, ...) @printf(ptr @format, double 0.5, double 1.5, double 2.5, double 3.5, double 4.5, double 5.5, double 6.5, double 7.5, double 8.5, double 9.5, i32 1, i32 2)
  ret i32 0
}
