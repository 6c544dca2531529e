declare void @visit(i8, i8)

; Both loops of a nest turn, so each has a test before the call and one after it.
; CHECK-LABEL: @triangle(
; CHECK-COUNT-2: icmp
; CHECK: call void @visit
; CHECK-COUNT-2: icmp
define void @triangle(i8 %from, i8 %n) {
entry:
  br label %outer

outer:
  %i = phi i8 [ %from, %entry ], [ %i.next, %outer.latch ]
  %rows = icmp slt i8 %i, %n
  br i1 %rows, label %inner, label %done

inner:
  %j = phi i8 [ %from, %outer ], [ %j.next, %body ]
  %columns = icmp slt i8 %j, %i
  br i1 %columns, label %body, label %outer.latch

body:
  call void @visit(i8 %i, i8 %j)
  %j.next = add i8 %j, 1
  br label %inner

outer.latch:
  %i.next = add i8 %i, 1
  br label %outer

done:
  ret void
}
