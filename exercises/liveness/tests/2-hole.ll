; Each arm reads a value that the other does not. Whichever comes second has a hole in the first.
define i32 @pick(i32 %which, i32 %x, i32 %y) {
entry:
  %is_left = icmp eq i32 %which, 0
  br i1 %is_left, label %left, label %right

left:
  %a = mul i32 %x, 1000
  ret i32 %a

right:
  %b = mul i32 %y, 1001
  ret i32 %b
}

define i32 @main() {
  %first = call i32 @pick(i32 0, i32 2, i32 3)
  call i32 (ptr, ...) @printf(ptr @format, i32 %first)
  %second = call i32 @pick(i32 1, i32 2, i32 3)
  call i32 (ptr, ...) @printf(ptr @format, i32 %second)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
