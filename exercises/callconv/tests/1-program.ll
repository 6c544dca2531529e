; The caller and the callee both follow your rules, and no two arguments may share a place.
define internal i32 @total(i32 %a, i32 %b, i32 %c, i32 %d, i32 %e, i32 %f, i32 %g, double %x, i32 %h) {
  %whole = fptosi double %x to i32
  %product = mul i32 %g, %whole
  %difference = sub i32 %product, %h
  %sum = add i32 %difference, %f
  ret i32 %sum
}

define i32 @main() {
  %status = call i32 @total(i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, double 6.5, i32 8)
  ret i32 %status
}
