; The seventh integer is the first on the stack.
define i64 @seventh(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f, i64 %g) {
  ret i64 %g
}

; However narrow it is, each takes eight bytes there.
define i8 @bytes(i8 %a, i8 %b, i8 %c, i8 %d, i8 %e, i8 %f, i8 %g, i8 %h, i8 %i) {
  %first = sub i8 %g, %h
  %r = xor i8 %first, %i
  ret i8 %r
}

; A float still gets a register when the integers have run out, and takes no room on the stack.
define i32 @between(i32 %a, i32 %b, i32 %c, i32 %d, i32 %e, i32 %f, i32 %g, float %x, i32 %h) {
  %bits = bitcast float %x to i32
  %r = sub i32 %bits, %h
  ret i32 %r
}

; Integers and floats that are left over share the stack, in their order.
define i64 @shared(float %s, float %t, float %u, float %v, float %w, float %x, float %y, float %z, i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f, float %first, i64 %second, double %third) {
  %bits = bitcast double %third to i64
  %r = sub i64 %bits, %second
  ret i64 %r
}
