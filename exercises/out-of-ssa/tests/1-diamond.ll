; Each arm ends in a jump, so it can hold its own copy.
define i32 @distance(i32 %x, i32 %y) {
entry:
  %is_less = icmp slt i32 %x, %y
  br i1 %is_less, label %less, label %more

less:
  %up = sub i32 %y, %x
  br label %join

more:
  %down = sub i32 %x, %y
  br label %join

join:
  %gap = phi i32 [ %up, %less ], [ %down, %more ]
  ret i32 %gap
}

define i32 @main() {
  %first = call i32 @distance(i32 2, i32 9)
  call i32 (ptr, ...) @printf(ptr @format, i32 %first)
  %second = call i32 @distance(i32 9, i32 4)
  call i32 (ptr, ...) @printf(ptr @format, i32 %second)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
