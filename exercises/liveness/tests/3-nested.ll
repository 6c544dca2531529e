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

; Each rung can go back only to the one before. News that %x is live crosses one back edge in each
; round, so no fixed number of rounds is enough for every function.
; HAZARD: several-exits
define void @ladder(i32 %x) {
entry:
  br label %top

top:
  store i32 %x, ptr @tries
  br label %rung1

rung1:
  %slips1 = call i1 @slips()
  br i1 %slips1, label %top, label %rung2

rung2:
  %slips2 = call i1 @slips()
  br i1 %slips2, label %rung1, label %rung3

rung3:
  %slips3 = call i1 @slips()
  br i1 %slips3, label %rung2, label %rung4

rung4:
  %slips4 = call i1 @slips()
  br i1 %slips4, label %rung3, label %rung5

rung5:
  %slips5 = call i1 @slips()
  br i1 %slips5, label %rung4, label %rung6

rung6:
  %slips6 = call i1 @slips()
  br i1 %slips6, label %rung5, label %done

done:
  ret void
}

@tries = global i32 0

define internal i1 @slips() {
  ret i1 false
}

define i32 @main() {
  %result = call i32 @grid(i32 4, i32 5)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
