declare void @report(double)

; A real call, direct or through a pointer, is still a `call`.
; HAZARD: indirect-call
; CHECK-LABEL: @apply:
; CHECK-NEXT: call: 2
; CHECK-NEXT: llvm.fabs: 1
; CHECK-NEXT: llvm.sqrt: 1
define void @apply(ptr %function, double %x) {
  %size = call double @llvm.fabs.f64(double %x)
  %root = call double @llvm.sqrt.f64(double %size)
  call void @report(double %root)
  call void %function(double %root)
  ret void
}
