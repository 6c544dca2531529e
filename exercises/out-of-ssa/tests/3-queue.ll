; Values move along a chain whose phis are in no useful order, forward or backward.
define i32 @delay(i32 %x, i32 %n) {
entry:
  br label %test

test:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %b = phi i32 [ 2, %entry ], [ %c, %body ]
  %d = phi i32 [ 4, %entry ], [ %fresh, %body ]
  %a = phi i32 [ 1, %entry ], [ %b, %body ]
  %c = phi i32 [ 3, %entry ], [ %d, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %done

body:
  %fresh = add i32 %a, %x
  %next = add i32 %i, 1
  br label %test

done:
  ret i32 %a
}

define i32 @main() {
  %result = call i32 @delay(i32 10, i32 9)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
