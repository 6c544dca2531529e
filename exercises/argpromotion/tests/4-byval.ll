; LLVM-MISCOMPILES: it takes the original of a `byval` argument to be as aligned as the copy.

; The copy is aligned, but that says nothing of the original.
; HAZARD: byval, alignment
; CHECK-LABEL: define {{.*}}@from_copy(
define internal i32 @from_copy(ptr byval(i32) %copy) {
  %value = load i32, ptr %copy, align 4
  ret i32 %value
}

; CHECK-LABEL: define {{.*}}@packed(
define i32 @packed(ptr %p) {
  %odd = getelementptr i8, ptr %p, i64 1
  %result = call i32 @from_copy(ptr byval(i32) %odd)
  ret i32 %result
}
