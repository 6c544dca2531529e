@format = private constant [4 x i8] c"%d\0A\00"
@grid = internal global [400 x i32] zeroinitializer

declare i32 @printf(ptr, ...)

; A whole program, which fills a grid and adds up its diagonal.
; CHECK-LABEL: @main(
define i32 @main() {
entry:
  br label %fill

fill:
  %i = phi i64 [ 0, %entry ], [ %next, %fill ]
  %narrow = trunc i64 %i to i32
  %value = mul i32 %narrow, 500
  %cell = getelementptr i32, ptr @grid, i64 %i
  store i32 %value, ptr %cell
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, 400
  br i1 %more, label %fill, label %trace

trace:
  %k = phi i32 [ 0, %fill ], [ %on, %trace ]
  %sum = phi i32 [ 0, %fill ], [ %total, %trace ]
  %row = mul nsw i32 %k, 20
  %index = add nsw i32 %row, %k
  %wide = sext i32 %index to i64
  %at = getelementptr i32, ptr @grid, i64 %wide
  %x = load i32, ptr %at
  %total = add i32 %sum, %x
  %on = add nsw i32 %k, 1
  %again = icmp slt i32 %on, 20
  br i1 %again, label %trace, label %done

done:
  call i32 (ptr, ...) @printf(ptr @format, i32 %total)
  ret i32 0
}
