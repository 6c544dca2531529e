; 1 + 2 + … + n. The sum wraps from 23 on, and the formula must wrap with it.
; CHECK-LABEL: @triangle(
; CHECK-NOT: br i1
define i8 @triangle(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 1, %entry ], [ %next, %body ]
  %sum = phi i8 [ 0, %entry ], [ %total, %body ]
  %more = icmp sle i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %total = add i8 %sum, %i
  %next = add nsw i8 %i, 1
  br label %loop

done:
  ret i8 %sum
}

; The odd numbers below `%n`.
; CHECK-LABEL: @odds(
; CHECK-NOT: br i1
define i8 @odds(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 1, %entry ], [ %next, %body ]
  %sum = phi i8 [ 0, %entry ], [ %total, %body ]
  %more = icmp ult i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %total = add i8 %sum, %i
  %next = add nuw i8 %i, 2
  br label %loop

done:
  ret i8 %sum
}

; Downward, in steps of 3.
; CHECK-LABEL: @falling(
; CHECK-NOT: br i1
define i8 @falling(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ %n, %entry ], [ %next, %body ]
  %sum = phi i8 [ 0, %entry ], [ %total, %body ]
  %more = icmp sgt i8 %i, 0
  br i1 %more, label %body, label %done

body:
  %total = add i8 %sum, %i
  %next = add nsw i8 %i, -3
  br label %loop

done:
  ret i8 %sum
}

; Without `nsw` on the counter, this never ends if `%n` is 127.
; CHECK-LABEL: @unflagged(
; CHECK: br i1
define i8 @unflagged(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 1, %entry ], [ %next, %body ]
  %sum = phi i8 [ 0, %entry ], [ %total, %body ]
  %more = icmp sle i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %total = add nsw i8 %sum, %i
  %next = add i8 %i, 1
  br label %loop

done:
  ret i8 %sum
}
