declare i32 @eight(i32, i32, i32, i32, i32, i32, i32, i32)
declare void @three(i32, ptr byval([3 x i64]) align 8, ptr byval([3 x i64]) align 8)
declare void @two(ptr byval([3 x i64]) align 8, ptr byval([3 x i64]) align 8)

; This was passed one argument on the stack. Room for a second belongs to its caller.
define i32 @one_more(i32 %a, i32 %b, i32 %c, i32 %d, i32 %e, i32 %f, i32 %g) {
  %r = tail call i32 @eight(i32 %a, i32 %b, i32 %c, i32 %d, i32 %e, i32 %f, i32 %g, i32 0)
  ret i32 %r
}

; There is room, but the first copy would overwrite what the second is made from.
; HAZARD: byval
define void @swap(ptr byval([3 x i64]) align 8 %a, ptr byval([3 x i64]) align 8 %b) {
  tail call void @two(ptr byval([3 x i64]) align 8 %b, ptr byval([3 x i64]) align 8 %a)
  ret void
}

; The same, where not every argument is a copy, and the first is not.
; HAZARD: byval
define void @swap_later(ptr byval([3 x i64]) align 8 %a, ptr byval([3 x i64]) align 8 %b) {
  tail call void @three(i32 1, ptr byval([3 x i64]) align 8 %b, ptr byval([3 x i64]) align 8 %a)
  ret void
}

; This has as many arguments as the callee, but none of them came on the stack.
define i32 @as_many(i32 %a, i32 %b, i32 %c, i32 %d, float %w, float %x, float %y, float %z) {
  %r = tail call i32 @eight(i32 %a, i32 %b, i32 %c, i32 %d, i32 5, i32 6, i32 7, i32 8)
  ret i32 %r
}

; A function that returns nothing needs the room just as much.
define void @no_result(i32 %a) {
  tail call i32 @eight(i32 %a, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8)
  ret void
}
