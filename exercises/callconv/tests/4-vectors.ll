; A vector takes an `xmm` register, as a float does.
define <4 x i32> @in_register(double %x, <4 x i32> %v) {
  ret <4 x i32> %v
}

; On the stack it is aligned to 16.
; HAZARD: vector, alignment
define <4 x i32> @aligned(double %a, double %b, double %c, double %d, double %e, double %f, double %g, double %h, double %i, <4 x i32> %v) {
  ret <4 x i32> %v
}

; And it takes 16 bytes there.
define float @after(double %a, double %b, double %c, double %d, double %e, double %f, double %g, double %h, <4 x i32> %v, float %late) {
  ret float %late
}

; The register that a vector takes is used up for floats too.
define double @one_queue(<4 x i32> %v, double %x) {
  ret double %x
}
