; A sum of a counter is a longer chain.
; CHECK-LABEL: @triangle:
; CHECK-NOT: %sum = unknown
; CHECK-NOT: %total = unknown
define void @triangle() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i8 [ 0, %entry ], [ %total, %loop ]
  %total = add i8 %sum, %i
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; The phi that is needed first may come last.
; CHECK-LABEL: @tower:
; CHECK-NOT: %top = unknown
; CHECK-NOT: %middle = unknown
define void @tower(i8 %a) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %top = phi i8 [ 0, %entry ], [ %t, %loop ]
  %middle = phi i8 [ %a, %entry ], [ %m, %loop ]
  %t = add i8 %top, %middle
  %m = add i8 %middle, %i
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; The start of an inner counter is a chain of the outer loop.
; CHECK-LABEL: @nest:
; CHECK-NOT: %j = unknown
define void @nest() {
entry:
  br label %rows

rows:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  br label %loop

loop:
  %j = phi i8 [ %i, %rows ], [ %right, %loop ]
  %right = add i8 %j, 1
  %on = icmp ne i8 %right, 5
  br i1 %on, label %loop, label %latch

latch:
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %rows, label %done

done:
  ret void
}
