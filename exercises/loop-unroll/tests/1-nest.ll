declare void @visit(i8, i8)

; Once the inner loop has gone, the outer one can go too.
; CHECK-LABEL: @grid(
; CHECK-NOT: br i1
define void @grid() {
entry:
  br label %rows

rows:
  %y = phi i8 [ 0, %entry ], [ %y.next, %rows.latch ]
  br label %columns

columns:
  %x = phi i8 [ 0, %rows ], [ %x.next, %columns ]
  call void @visit(i8 %x, i8 %y)
  %x.next = add i8 %x, 1
  %across = icmp ult i8 %x.next, 3
  br i1 %across, label %columns, label %rows.latch

rows.latch:
  %y.next = add i8 %y, 1
  %down = icmp ult i8 %y.next, 2
  br i1 %down, label %rows, label %done

done:
  ret void
}
