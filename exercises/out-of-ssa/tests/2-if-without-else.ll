; The edge from %entry to %join is critical. Neither end is a place for its copy alone.
define i32 @at_least(i32 %x, i32 %floor) {
entry:
  %is_low = icmp slt i32 %x, %floor
  br i1 %is_low, label %raise, label %join

raise:
  %raised = add i32 %floor, 1
  br label %join

join:
  %result = phi i32 [ %x, %entry ], [ %raised, %raise ]
  ret i32 %result
}

define i32 @main() {
  %first = call i32 @at_least(i32 2, i32 9)
  call i32 (ptr, ...) @printf(ptr @format, i32 %first)
  %second = call i32 @at_least(i32 9, i32 4)
  call i32 (ptr, ...) @printf(ptr @format, i32 %second)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
