@triple = constant [3 x i64] [i64 1, i64 2, i64 42]

; The copy is on the stack although registers are free, and it uses none of them.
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

define i32 @main() {
  %r = call i64 @last_field(ptr byval([3 x i64]) align 8 @triple, i64 2)
  %status = trunc i64 %r to i32
  ret i32 %status
}
