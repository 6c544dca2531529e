; The first two floats, and the result.
define double @quotient(double %a, double %b) {
  %r = fdiv double %a, %b
  ret double %r
}

; The two kinds are counted apart: %x is the first float, and %n the second integer.
define float @mixed(ptr %out, float %x, i32 %n, float %y) {
  store i32 %n, ptr %out
  %r = fsub float %x, %y
  ret float %r
}

; Eight floats fit in registers.
define double @last_two(double %a, double %b, double %c, double %d, double %e, double %f, double %g, double %h) {
  %r = fsub double %g, %h
  ret double %r
}
