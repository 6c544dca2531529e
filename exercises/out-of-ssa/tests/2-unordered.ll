; To test floats for `!=` takes two branches to one block. Both must go by way of the copies.
; HAZARD: double-edge
define i32 @differ(double %x, double %y, i32 %yes, i32 %no) {
entry:
  %differs = fcmp une double %x, %y
  br i1 %differs, label %join, label %same

same:
  br label %join

join:
  %answer = phi i32 [ %yes, %entry ], [ %no, %same ]
  ret i32 %answer
}

define i32 @main() {
  %first = call i32 @differ(double 1.0, double 0x7FF8000000000000, i32 1, i32 0)
  call i32 (ptr, ...) @printf(ptr @format, i32 %first)
  %second = call i32 @differ(double 1.0, double 1.0, i32 1, i32 0)
  call i32 (ptr, ...) @printf(ptr @format, i32 %second)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
