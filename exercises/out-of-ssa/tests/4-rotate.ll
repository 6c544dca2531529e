; A cycle of three takes four copies.
define i32 @rotate(i32 %x, i32 %y, i32 %z, i32 %n) {
entry:
  br label %test

test:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %a = phi i32 [ %x, %entry ], [ %b, %body ]
  %b = phi i32 [ %y, %entry ], [ %c, %body ]
  %c = phi i32 [ %z, %entry ], [ %a, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %done

body:
  %next = add i32 %i, 1
  br label %test

done:
  %scaled = mul i32 %a, 1000
  %both = add i32 %scaled, %b
  ret i32 %both
}

define i32 @main() {
  %result = call i32 @rotate(i32 1, i32 2, i32 3, i32 100)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
