; A wide sum of a narrow counter.
; CHECK-LABEL: @wide(
; CHECK-NOT: br i1
define i64 @wide(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %sum = phi i64 [ 0, %entry ], [ %total, %body ]
  %more = icmp ult i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %term = zext i8 %i to i64
  %total = add i64 %sum, %term
  %next = add nuw i8 %i, 1
  br label %loop

done:
  ret i64 %sum
}

; A narrow sum of a wide counter. Bit 8 of the count still matters.
; CHECK-LABEL: @narrow(
; CHECK-NOT: br i1
define i8 @narrow(i9 %n) {
entry:
  br label %loop

loop:
  %i = phi i9 [ 0, %entry ], [ %next, %body ]
  %sum = phi i8 [ 0, %entry ], [ %total, %body ]
  %more = icmp ult i9 %i, %n
  br i1 %more, label %body, label %done

body:
  %term = trunc i9 %i to i8
  %total = add i8 %sum, %term
  %next = add i9 %i, 1
  br label %loop

done:
  ret i8 %sum
}
