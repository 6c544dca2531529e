; The address of a row leaves the inner loop, and the conversion of the width leaves both.
; CHECK-LABEL: @clear(
; CHECK: zext
; CHECK: phi
; CHECK: mul
; CHECK: getelementptr
; CHECK: phi
; CHECK-NOT: {{zext|mul}}
define void @clear(ptr %grid, i4 %width) {
entry:
  br label %rows

rows:
  %y = phi i64 [ 0, %entry ], [ %y.next, %rows.latch ]
  br label %columns

columns:
  %x = phi i64 [ 0, %rows ], [ %x.next, %columns ]
  %wide = zext i4 %width to i64
  %start = mul i64 %y, %wide
  %row = getelementptr i8, ptr %grid, i64 %start
  %cell = getelementptr i8, ptr %row, i64 %x
  store i8 0, ptr %cell
  %x.next = add i64 %x, 1
  %across = icmp ult i64 %x.next, 3
  br i1 %across, label %columns, label %rows.latch

rows.latch:
  %y.next = add i64 %y, 1
  %down = icmp ult i64 %y.next, 3
  br i1 %down, label %rows, label %done

done:
  ret void
}

; The loop has two ways in from outside, two edges back, and a block that never runs leads into it.
; HAZARD: double-edge, unreachable
; CHECK-LABEL: @untidy(
define i8 @untidy(i2 %a, i1 %c) {
entry:
  br i1 %c, label %side, label %loop

side:
  br label %loop

dead:
  %self = add i8 %self, 1
  br label %latch

loop:
  %i = phi i8 [ 0, %entry ], [ 1, %side ], [ %next, %latch ], [ %next, %latch ]
  br label %latch

latch:
  %base = phi i8 [ %i, %loop ], [ %self, %dead ]
  %wide = sext i2 %a to i8
  %next = add i8 %base, 1
  switch i8 %next, label %done [
    i8 1, label %loop
    i8 2, label %loop
  ]

done:
  %sum = add i8 %next, %wide
  ret i8 %sum
}
