; `%a` takes the `%b` of the trip that is ending. That use is in the header, but is read in the latch.
; CHECK-LABEL: @fibonacci(
; CHECK: icmp
; CHECK: add
; CHECK: icmp
define i8 @fibonacci(i8 %n) {
entry:
  br label %header

header:
  %left = phi i8 [ %n, %entry ], [ %fewer, %body ]
  %a = phi i8 [ 0, %entry ], [ %b, %body ]
  %b = phi i8 [ 1, %entry ], [ %sum, %body ]
  %go = icmp sgt i8 %left, 0
  br i1 %go, label %body, label %done

body:
  %sum = add i8 %a, %b
  %fewer = sub i8 %left, 1
  br label %header

done:
  ret i8 %a
}
