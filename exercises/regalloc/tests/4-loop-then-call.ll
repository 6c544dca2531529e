; %sum is written in the loop, and needed after a call. It should be stored once, after the loop.
define double @total(double %step, i32 %n) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi double [ 0.0, %entry ], [ %larger, %loop ]
  %larger = fadd double %sum, %step
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done

done:
  call i32 @twice(i32 %n)
  ret double %larger
}

define i32 @twice(i32 %x) {
  %doubled = shl i32 %x, 1
  ret i32 %doubled
}

define i32 @main() {
  %result = call double @total(double 0.25, i32 100)
  call i32 (ptr, ...) @printf(ptr @format, double %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%g\0A\00"

declare i32 @printf(ptr, ...)
