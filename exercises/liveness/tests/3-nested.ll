; News that %rows is live must cross two back edges to reach the bottom of the inner loop.
define i32 @grid(i32 %rows, i32 %columns) {
entry:
  br label %outer

outer:
  %row = phi i32 [ 0, %entry ], [ %next_row, %inner ]
  %sum = phi i32 [ 0, %entry ], [ %partial, %inner ]
  %next_row = add i32 %row, 1
  %more_rows = icmp slt i32 %row, %rows
  br i1 %more_rows, label %inner, label %done

inner:
  %column = phi i32 [ 0, %outer ], [ %next_column, %cell ]
  %partial = phi i32 [ %sum, %outer ], [ %total, %cell ]
  %more_columns = icmp slt i32 %column, %columns
  br i1 %more_columns, label %cell, label %outer

cell:
  %total = add i32 %partial, %row
  %next_column = add i32 %column, 1
  br label %inner

done:
  ret i32 %sum
}

define i32 @main() {
  %result = call i32 @grid(i32 4, i32 5)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
