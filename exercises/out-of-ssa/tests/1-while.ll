; A loop that tests at the top: both edges into %test come from blocks that only jump.
define double @power(double %x, i32 %n) {
entry:
  br label %test

test:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %product = phi double [ 1.0, %entry ], [ %larger, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %done

body:
  %larger = fmul double %product, %x
  %next = add i32 %i, 1
  br label %test

done:
  ret double %product
}

define i32 @main() {
  %result = call double @power(double 1.5, i32 10)
  call i32 (ptr, ...) @printf(ptr @format, double %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%g\0A\00"

declare i32 @printf(ptr, ...)
