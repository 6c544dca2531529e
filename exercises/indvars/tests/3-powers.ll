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

; This is just "n choose 4", so all three spare bits count.
; CHECK-LABEL: @choose_4(
; CHECK-NOT: br i1
define i6 @choose_4(i6 %n) {
entry:
  br label %loop

loop:
  %i = phi i6 [ 0, %entry ], [ %next, %loop ]
  %a = phi i6 [ 0, %entry ], [ %a.next, %loop ]
  %b = phi i6 [ 0, %entry ], [ %b.next, %loop ]
  %c = phi i6 [ 0, %entry ], [ %c.next, %loop ]
  %a.next = add i6 %a, %b
  %b.next = add i6 %b, %c
  %c.next = add i6 %c, %i
  %next = add i6 %i, 1
  %more = icmp ne i6 %i, %n
  br i1 %more, label %loop, label %done

done:
  ret i6 %a
}

; "n choose 5" takes no more bits, but the odd part of 120 is 15.
; CHECK-LABEL: @choose_5(
; CHECK-NOT: br i1
define i6 @choose_5(i6 %n) {
entry:
  br label %loop

loop:
  %i = phi i6 [ 0, %entry ], [ %next, %loop ]
  %a = phi i6 [ 0, %entry ], [ %a.next, %loop ]
  %b = phi i6 [ 0, %entry ], [ %b.next, %loop ]
  %c = phi i6 [ 0, %entry ], [ %c.next, %loop ]
  %d = phi i6 [ 0, %entry ], [ %d.next, %loop ]
  %a.next = add i6 %a, %b
  %b.next = add i6 %b, %c
  %c.next = add i6 %c, %d
  %d.next = add i6 %d, %i
  %next = add i6 %i, 1
  %more = icmp ne i6 %i, %n
  br i1 %more, label %loop, label %done

done:
  ret i6 %a
}
