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
