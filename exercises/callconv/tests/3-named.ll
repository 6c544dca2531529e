declare void @note(double, ...)

; A float before the `...` counts too.
define void @named_float(double %x) {
  call void (double, ...) @note(double %x, double 2.0)
  ret void
}
