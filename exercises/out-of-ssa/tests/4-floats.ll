; The value that is set aside needs a register of its own class.
define double @flip(double %x, double %y, i32 %n) {
entry:
  br label %test

test:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %a = phi double [ %x, %entry ], [ %b, %body ]
  %b = phi double [ %y, %entry ], [ %a, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %done

body:
  %next = add i32 %i, 1
  br label %test

done:
  %gap = fsub double %a, %b
  ret double %gap
}

define i32 @main() {
  %result = call double @flip(double 1.5, double 4.0, i32 3)
  call i32 (ptr, ...) @printf(ptr @format, double %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%g\0A\00"

declare i32 @printf(ptr, ...)
