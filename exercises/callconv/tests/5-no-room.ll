declare i32 @eight(i32, i32, i32, i32, i32, i32, i32, i32)
declare void @two(ptr byval([3 x i64]) align 8, ptr byval([3 x i64]) align 8)

; This was passed one argument on the stack. Room for a second belongs to its caller.
define i32 @one_more(i32 %a, i32 %b, i32 %c, i32 %d, i32 %e, i32 %f, i32 %g) {
  %r = tail call i32 @eight(i32 %a, i32 %b, i32 %c, i32 %d, i32 %e, i32 %f, i32 %g, i32 0)
  ret i32 %r
}

; There is room, but the first copy would overwrite what the second is made from.
define void @swap(ptr byval([3 x i64]) align 8 %a, ptr byval([3 x i64]) align 8 %b) {
  tail call void @two(ptr byval([3 x i64]) align 8 %b, ptr byval([3 x i64]) align 8 %a)
  ret void
}
