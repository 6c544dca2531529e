; A sum of squares takes a division by 6.
; CHECK-LABEL: @squares(
; CHECK-NOT: br i1
define i8 @squares(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %sum = phi i8 [ 0, %entry ], [ %total, %body ]
  %more = icmp ult i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %square = mul i8 %i, %i
  %total = add i8 %sum, %square
  %next = add i8 %i, 1
  br label %loop

done:
  ret i8 %sum
}

; A sum of cubes takes one by 24, and so three spare bits.
; CHECK-LABEL: @cubes(
; CHECK-NOT: br i1
define i8 @cubes(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %sum = phi i8 [ 0, %entry ], [ %total, %body ]
  %more = icmp ult i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %square = mul i8 %i, %i
  %cube = mul i8 %square, %i
  %total = add i8 %sum, %cube
  %next = add i8 %i, 1
  br label %loop

done:
  ret i8 %sum
}

; In a sum of sums, nothing hides a wrong top bit of "n choose 3".
; CHECK-LABEL: @pyramid(
; CHECK-NOT: br i1
define i8 @pyramid(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %sum = phi i8 [ 0, %entry ], [ %total, %body ]
  %layer = phi i8 [ 0, %entry ], [ %larger, %body ]
  %more = icmp ult i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %total = add i8 %sum, %layer
  %larger = add i8 %layer, %i
  %next = add i8 %i, 1
  br label %loop

done:
  ret i8 %sum
}
