; %kept is its own entry. That needs no copy, and must not hold up the copy that reads it.
define i32 @keep(i32 %x, i32 %n) {
entry:
  br label %test

test:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %kept = phi i32 [ %x, %entry ], [ %kept, %body ]
  %echo = phi i32 [ 0, %entry ], [ %kept, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %done

body:
  %next = add i32 %i, 1
  br label %test

done:
  %both = add i32 %kept, %echo
  ret i32 %both
}

define i32 @main() {
  %result = call i32 @keep(i32 10, i32 3)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
