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

; The inner loop may leave the outer one too, and takes a value with it.
; HAZARD: several-exits
; CHECK-LABEL: @leaves_both(
define i8 @leaves_both(i8 %x) {
entry:
  br label %rows

rows:
  %y = phi i8 [ 0, %entry ], [ %y.next, %rows.latch ]
  %start = phi i8 [ %x, %entry ], [ %more, %rows.latch ]
  br label %columns

columns:
  %i = phi i8 [ 0, %rows ], [ %next, %latch ]
  %sum = phi i8 [ %start, %rows ], [ %more, %latch ]
  %more = mul i8 %sum, 3
  %found = icmp ult i8 %more, 40
  br i1 %found, label %done, label %latch

latch:
  %next = add i8 %i, 1
  %across = icmp ult i8 %next, 2
  br i1 %across, label %columns, label %rows.latch

rows.latch:
  %y.next = add i8 %y, 1
  %down = icmp ult i8 %y.next, 2
  br i1 %down, label %rows, label %done

done:
  ret i8 %more
}

; One loop leads straight into the next. Both go.
; CHECK-LABEL: @in_a_row(
; CHECK-NOT: br i1
define i8 @in_a_row(i8 %x) {
entry:
  br label %one

one:
  %one.i = phi i8 [ 0, %entry ], [ %one.next, %one ]
  %one.x = phi i8 [ %x, %entry ], [ %one.y, %one ]
  %one.y = mul i8 %one.x, 3
  %one.next = add i8 %one.i, 1
  %one.go = icmp ult i8 %one.next, 3
  br i1 %one.go, label %one, label %two

two:
  %two.i = phi i8 [ 0, %one ], [ %two.next, %two ]
  %two.x = phi i8 [ %one.y, %one ], [ %two.y, %two ]
  %two.y = mul i8 %two.x, 3
  %two.next = add i8 %two.i, 1
  %two.go = icmp ult i8 %two.next, 2
  br i1 %two.go, label %two, label %done

done:
  ret i8 %two.y
}
