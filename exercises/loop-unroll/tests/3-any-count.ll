; Every count is tried: none, one, and those that are no multiple of the factor.
; HAZARD: zero-trips
; CHECK-LABEL: @powers(
; CHECK-COUNT-3: mul
define i8 @powers(i8 %n) {
entry:
  %any = icmp sgt i8 %n, 0
  br i1 %any, label %loop, label %done

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %x = phi i8 [ 1, %entry ], [ %tripled, %loop ]
  %tripled = mul i8 %x, 3
  %next = add nsw i8 %i, 1
  %go = icmp slt i8 %next, %n
  br i1 %go, label %loop, label %done

done:
  %result = phi i8 [ 1, %entry ], [ %tripled, %loop ]
  ret i8 %result
}

; Four copies of this body would be too many, but two are not.
; CHECK-LABEL: @larger_body(
; CHECK-COUNT-10: mul
define i8 @larger_body(i5 %n) {
entry:
  br label %loop

loop:
  %i = phi i5 [ 0, %entry ], [ %next, %loop ]
  %x = phi i8 [ 1, %entry ], [ %y, %loop ]
  %t1 = mul i8 %x, 3
  %t2 = add i8 %t1, 7
  %t3 = mul i8 %t2, 3
  %t4 = add i8 %t3, 7
  %t5 = mul i8 %t4, 3
  %t6 = add i8 %t5, 7
  %t7 = mul i8 %t6, 3
  %t8 = add i8 %t7, 7
  %t9 = mul i8 %t8, 3
  %y = add i8 %t9, 7
  %next = add i5 %i, 1
  %go = icmp ne i5 %next, %n
  br i1 %go, label %loop, label %done

done:
  ret i8 %y
}

; Each twin carries its own value round the new loop, though the phis read each other.
; CHECK-LABEL: @rotate(
define i8 @rotate(i5 %n) {
entry:
  br label %loop

loop:
  %i = phi i5 [ 0, %entry ], [ %next, %loop ]
  %a = phi i8 [ 1, %entry ], [ %b, %loop ]
  %b = phi i8 [ 2, %entry ], [ %c, %loop ]
  %c = phi i8 [ 3, %entry ], [ %a, %loop ]
  %next = add i5 %i, 1
  %go = icmp ne i5 %next, %n
  br i1 %go, label %loop, label %done

done:
  %high = shl i8 %a, 4
  %middle = shl i8 %b, 2
  %both = add i8 %high, %middle
  %all = add i8 %both, %c
  ret i8 %all
}

; The test is in the header, so the body runs once less than it does.
; HAZARD: zero-trips
; CHECK-LABEL: @tests_first(
define i8 @tests_first(i5 %n) {
entry:
  br label %loop

loop:
  %i = phi i5 [ 0, %entry ], [ %next, %body ]
  %x = phi i8 [ 1, %entry ], [ %tripled, %body ]
  %stop = icmp eq i5 %i, %n
  br i1 %stop, label %done, label %body

body:
  %tripled = mul i8 %x, 3
  %next = add i5 %i, 1
  br label %loop

done:
  ret i8 %x
}

; The count is a constant, but too large to unroll fully. The trips are a multiple of the factor,
; and the original still makes the last.
; CHECK-LABEL: @forty(
define i8 @forty(i8 %first) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %x = phi i8 [ %first, %entry ], [ %tripled, %loop ]
  %tripled = mul i8 %x, 3
  %next = add i8 %i, 1
  %go = icmp ult i8 %next, 40
  br i1 %go, label %loop, label %done

done:
  ret i8 %tripled
}

; The count of the second loop is what the first one leaves behind.
; CHECK-LABEL: @two_loops(
define i8 @two_loops(i4 %n) {
entry:
  %count = zext i4 %n to i8
  br label %one

one:
  %one.i = phi i8 [ 0, %entry ], [ %one.next, %one ]
  %one.x = phi i8 [ 1, %entry ], [ %one.y, %one ]
  %one.y = mul i8 %one.x, 3
  %one.next = add i8 %one.i, 1
  %one.go = icmp ult i8 %one.next, %count
  br i1 %one.go, label %one, label %between

between:
  %few = and i8 %one.y, 15
  br label %two

two:
  %two.i = phi i8 [ 0, %between ], [ %two.next, %two ]
  %two.x = phi i8 [ %one.next, %between ], [ %two.y, %two ]
  %two.y = mul i8 %two.x, 3
  %two.next = add i8 %two.i, 1
  %two.go = icmp ult i8 %two.next, %few
  br i1 %two.go, label %two, label %done

done:
  ret i8 %two.y
}

; The inner loop is entered again and again, each time with another count.
; CHECK-LABEL: @triangle(
define i8 @triangle(i4 %n) {
entry:
  br label %rows

rows:
  %row = phi i4 [ 0, %entry ], [ %down, %latch ]
  %start = phi i8 [ 1, %entry ], [ %inner.y, %latch ]
  %count = zext i4 %row to i8
  br label %inner

inner:
  %inner.i = phi i8 [ 0, %rows ], [ %inner.next, %inner ]
  %inner.x = phi i8 [ %start, %rows ], [ %inner.y, %inner ]
  %inner.y = mul i8 %inner.x, 3
  %inner.next = add i8 %inner.i, 1
  %inner.go = icmp ult i8 %inner.next, %count
  br i1 %inner.go, label %inner, label %latch

latch:
  %down = add i4 %row, 1
  %more = icmp ult i4 %row, %n
  br i1 %more, label %rows, label %done

done:
  ret i8 %inner.y
}

; If `%leave` is true the bound is never looked at, and may be poison. Nothing may branch on it
; then.
; HAZARD: poison, several-exits
; CHECK-LABEL: @never_asked(
define i8 @never_asked(i1 %leave, i4 %n) {
entry:
  %bound = add nuw i4 %n, 9
  br label %loop

loop:
  %i = phi i4 [ 0, %entry ], [ %next, %latch ]
  %x = phi i8 [ 1, %entry ], [ %tripled, %latch ]
  %tripled = mul i8 %x, 3
  br i1 %leave, label %done, label %latch

latch:
  %next = add i4 %i, 1
  %go = icmp ne i4 %next, %bound
  br i1 %go, label %loop, label %done

done:
  ret i8 %tripled
}
