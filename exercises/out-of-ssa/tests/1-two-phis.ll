; The two phis list their entries in different orders. Go by the block, not by the place.
define i32 @spread(i32 %x, i32 %y) {
entry:
  %is_less = icmp slt i32 %x, %y
  br i1 %is_less, label %less, label %more

less:
  br label %join

more:
  br label %join

join:
  %low = phi i32 [ %x, %less ], [ %y, %more ]
  %high = phi i32 [ %x, %more ], [ %y, %less ]
  %scaled = mul i32 %high, 1000
  %both = add i32 %scaled, %low
  ret i32 %both
}

define i32 @main() {
  %first = call i32 @spread(i32 2, i32 9)
  call i32 (ptr, ...) @printf(ptr @format, i32 %first)
  %second = call i32 @spread(i32 9, i32 4)
  call i32 (ptr, ...) @printf(ptr @format, i32 %second)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
