declare void @tick()

; There is no type with a bit to spare, so the sum has to stay in the loop.
; CHECK-LABEL: @widest(
define i128 @widest(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %sum = phi i128 [ 0, %entry ], [ %total, %body ]
  %more = icmp ult i8 %i, %n
  br i1 %more, label %body, label %done

body:
  call void @tick()
  %term = zext i8 %i to i128
  %total = add i128 %sum, %term
  %next = add nuw i8 %i, 1
  br label %loop

done:
  ret i128 %sum
}
