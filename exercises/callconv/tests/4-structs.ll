@triple = constant [3 x i64] [i64 1, i64 2, i64 42]

; The copy is on the stack although registers are free, and it uses none of them.
; HAZARD: byval
define i64 @last_field(ptr byval([3 x i64]) align 8 %copy, i64 %n) {
  %field = getelementptr i64, ptr %copy, i64 2
  %value = load i64, ptr %field
  %r = sub i64 %value, %n
  ret i64 %r
}

; A copy keeps its alignment, which here leaves a gap after %g.
define i64 @aligned(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f, i64 %g, ptr byval([4 x i64]) align 16 %copy) {
  %r = load i64, ptr %copy
  ret i64 %r
}

; However small it is, a copy is never in a register.
; HAZARD: byval
define i32 @small(ptr byval(i32) align 4 %first, ptr byval(i32) align 4 %second) {
  %r = load i32, ptr %second
  ret i32 %r
}

; Its size is rounded up to 8, and not to its alignment: %late is at 24.
define i64 @after_copy(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f, ptr byval([3 x i64]) align 16 %copy, i64 %late) {
  ret i64 %late
}

; An alignment of more than 16 counts too: this copy is at 32.
; HAZARD: alignment
define i64 @very_aligned(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f, i64 %g, ptr byval([4 x i64]) align 32 %copy) {
  %r = load i64, ptr %copy
  ret i64 %r
}

; A copy of 16 bytes is aligned only as it says: this one is at 8.
define i64 @less_aligned(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f, i64 %g, ptr byval([2 x i64]) align 8 %copy) {
  %r = load i64, ptr %copy
  ret i64 %r
}

define i32 @main() {
  %r = call i64 @last_field(ptr byval([3 x i64]) align 8 @triple, i64 2)
  %status = trunc i64 %r to i32
  ret i32 %status
}
