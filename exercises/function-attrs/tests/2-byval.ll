; LLVM-MISCOMPILES: it believes `memory(none)` of the call, which makes a copy.

declare i8 @peek(ptr byval(i8)) memory(none)

; The callee touches only its own copy, but the call reads the original to make that.
; HAZARD: byval
; CHECK-LABEL: define {{.*}}@by_value(
; CHECK-NOT: {{memory\(none|argmem: none|readnone}}
define i8 @by_value(ptr %p) {
  %value = call i8 @peek(ptr byval(i8) %p)
  ret i8 %value
}
