; Two copies read %source. It may be overwritten only once both are done.
define i32 @fan(i32 %x, i32 %n) {
entry:
  br label %test

test:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %left = phi i32 [ 1, %entry ], [ %source, %body ]
  %source = phi i32 [ %x, %entry ], [ %fresh, %body ]
  %right = phi i32 [ 2, %entry ], [ %source, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %done

body:
  %sum = add i32 %left, %right
  %fresh = xor i32 %sum, %i
  %next = add i32 %i, 1
  br label %test

done:
  %both = add i32 %left, %right
  ret i32 %both
}

define i32 @main() {
  %result = call i32 @fan(i32 10, i32 6)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
