@format = private constant [7 x i8] c"%d %d\0A\00"

declare i32 @printf(ptr, ...)

; The sum of the squares below `%n`.
define internal i32 @squares(i32 %n) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %sum = phi i32 [ 0, %entry ], [ %total, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %done

body:
  %square = mul i32 %i, %i
  %total = add i32 %sum, %square
  %next = add nsw i32 %i, 1
  br label %loop

done:
  ret i32 %sum
}

; A whole program, whose later sums are far beyond 32 bits.
; CHECK-LABEL: @main(
define i32 @main() {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %square = mul nsw i32 %i, %i
  %more = icmp slt i32 %square, 50
  br i1 %more, label %body, label %done

body:
  %n = mul i32 %i, 700
  %sum = call i32 @squares(i32 %n)
  call i32 (ptr, ...) @printf(ptr @format, i32 %n, i32 %sum)
  %next = add nsw i32 %i, 1
  br label %loop

done:
  ret i32 0
}
