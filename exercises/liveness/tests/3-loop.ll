; %n is read only at the top of the loop. It must live to the bottom, for the next time round.
define i32 @triangle(i32 %n) {
entry:
  br label %test

test:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %sum = phi i32 [ 0, %entry ], [ %total, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %done

body:
  %total = add i32 %sum, %i
  %next = add i32 %i, 1
  br label %test

done:
  ret i32 %sum
}

define i32 @main() {
  %result = call i32 @triangle(i32 10)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
