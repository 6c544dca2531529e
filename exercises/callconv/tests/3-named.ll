declare void @note(double, ...)

; A float before the `...` counts too.
define void @named_float(double %x) {
  call void (double, ...) @note(double %x, double 2.0)
  ret void
}

; A float may come after the integers have run out of registers. It still counts.
define void @late_float(double %x) {
  call void (double, ...) @note(double %x, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, double 8.0)
  ret void
}
