; The first two arguments, and the result.
define i32 @difference(i32 %a, i32 %b) {
  %r = sub i32 %a, %b
  ret i32 %r
}

; A pointer takes an integer register, and so does a byte.
define i8 @exchange(i8 %new, ptr %place) {
  %old = load i8, ptr %place
  store i8 %new, ptr %place
  ret i8 %old
}

; Six integers fit in registers. Each has its own weight, so their order matters.
define i64 @six(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f) {
  %times1 = mul i64 %a, 3
  %sum1 = add i64 %times1, %b
  %times2 = mul i64 %sum1, 3
  %sum2 = add i64 %times2, %c
  %times3 = mul i64 %sum2, 3
  %sum3 = add i64 %times3, %d
  %times4 = mul i64 %sum3, 3
  %sum4 = add i64 %times4, %e
  %times5 = mul i64 %sum4, 3
  %sum5 = add i64 %times5, %f
  ret i64 %sum5
}
