; Either %x or %y can be merged with %result, but once one is, the other overlaps it.
define i32 @larger(i32 %x, i32 %y) {
entry:
  %is_less = icmp slt i32 %x, %y
  br i1 %is_less, label %less, label %more

less:
  br label %join

more:
  br label %join

join:
  %result = phi i32 [ %y, %less ], [ %x, %more ]
  ret i32 %result
}

define i32 @main() {
  %first = call i32 @larger(i32 2, i32 9)
  call i32 (ptr, ...) @printf(ptr @format, i32 %first)
  %second = call i32 @larger(i32 9, i32 4)
  call i32 (ptr, ...) @printf(ptr @format, i32 %second)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
