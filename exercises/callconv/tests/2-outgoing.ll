declare i64 @seven(i64, i64, i64, i64, i64, i64, i64)
declare double @ten(double, double, double, double, double, double, double, double, double, double)
declare { double, i64 } @pair()

; One argument on the stack is eight bytes, and the stack must still be aligned.
define i64 @pass_seven(i64 %x) {
  %r = call i64 @seven(i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 %x)
  %more = add i64 %r, %x
  ret i64 %more
}

; Two floats go on the stack.
define double @pass_ten(double %x) {
  %r = call double @ten(double 1.0, double 2.0, double 3.0, double 4.0, double 5.0, double 6.0, double 7.0, double 8.0, double 9.0, double %x)
  %negated = fneg double %r
  ret double %negated
}

; The caller looks for a result where the callee leaves it.
define i64 @second_piece() {
  %both = call { double, i64 } @pair()
  %r = extractvalue { double, i64 } %both, 1
  ret i64 %r
}
