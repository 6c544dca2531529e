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

; The next value of `%i` is computed in the header, and `%same` takes itself. Only phis read them
; after the test.
; CHECK-LABEL: @in_the_header(
define i8 @in_the_header(i3 %n, i8 %k) {
entry:
  br label %header

header:
  %i = phi i3 [ 0, %entry ], [ %next, %body ]
  %same = phi i8 [ %k, %entry ], [ %same, %body ]
  %before = phi i3 [ 7, %entry ], [ %i, %body ]
  %next = add i3 %i, 1
  %go = icmp ult i3 %i, %n
  br i1 %go, label %body, label %done

body:
  br label %header

done:
  %wide = zext i3 %before to i8
  %both = add i8 %wide, %same
  ret i8 %both
}
