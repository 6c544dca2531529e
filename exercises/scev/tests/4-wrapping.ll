; The counter can step from 126 to -128, and the loop then never ends.
; CHECK-LABEL: @jumps:
define void @jumps(i8 %n) {
entry:
  %end = or i8 %n, 127
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp slt i8 %i, %end
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 2
  br label %loop

done:
  ret void
}

; It steps over the bound, wraps, and ends on a later lap.
; CHECK-LABEL: @laps:
define void @laps(i8 %n) {
entry:
  %end = or i8 %n, -4
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ult i8 %i, %end
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 7
  br label %loop

done:
  ret void
}

; Every `i8` is at most 127.
; CHECK-LABEL: @at_most:
define void @at_most(i8 %n) {
entry:
  %end = or i8 %n, 126
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp sle i8 %i, %end
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 1
  br label %loop

done:
  ret void
}

; This bound leaves room for the last step.
; CHECK-LABEL: @room:
; CHECK-NOT: count(%loop) = unknown
define void @room(i8 %n) {
entry:
  %end = and i8 %n, 63
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ult i8 %i, %end
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 7
  br label %loop

done:
  ret void
}

; The distance can be 255, so adding 3 to round it up would wrap.
; CHECK-LABEL: @far:
; CHECK-NOT: count(%loop) = unknown
define void @far(i8 %from, i8 %n) mustprogress {
entry:
  br label %loop

loop:
  %i = phi i8 [ %from, %entry ], [ %next, %body ]
  %more = icmp ult i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 4
  br label %loop

done:
  ret void
}
