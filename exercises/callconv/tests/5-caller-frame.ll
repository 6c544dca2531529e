declare i32 @putchar(i32)

define internal i32 @last(i32 %a, i32 %b, i32 %c, i32 %d, i32 %e, i32 %f, i32 %g, i32 %h) {
  %r = add i32 %g, %h
  ret i32 %r
}

; A jump would put the two arguments for the stack where the caller keeps its own things.
define internal i32 @widen(i32 %x) {
  %r = tail call i32 @last(i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 %x, i32 1)
  ret i32 %r
}

define i32 @main() {
  %kept = alloca i32
  store volatile i32 75, ptr %kept
  %r = call i32 @widen(i32 78)
  call i32 @putchar(i32 %r)
  %letter = load volatile i32, ptr %kept
  call i32 @putchar(i32 %letter)
  ret i32 0
}
