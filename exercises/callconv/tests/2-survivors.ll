declare i32 @putchar(i32)

; Eight values outlive a call. Only those in callee-saved registers, or on the stack, survive it.
define void @spell(i32 %a, i32 %b, i32 %c, i32 %d, i32 %e, i32 %f, i32 %g, i32 %h) {
  call i32 @putchar(i32 62)
  call i32 @putchar(i32 %a)
  call i32 @putchar(i32 %b)
  call i32 @putchar(i32 %c)
  call i32 @putchar(i32 %d)
  call i32 @putchar(i32 %e)
  call i32 @putchar(i32 %f)
  call i32 @putchar(i32 %g)
  call i32 @putchar(i32 %h)
  ret void
}

; No `xmm` register survives one.
define double @keep(double %x) {
  call i32 @putchar(i32 10)
  ret double %x
}

define i32 @main() {
  call void @spell(i32 115, i32 117, i32 114, i32 118, i32 105, i32 118, i32 101, i32 100)
  %x = call double @keep(double 3.0)
  %status = fptosi double %x to i32
  ret i32 %status
}
