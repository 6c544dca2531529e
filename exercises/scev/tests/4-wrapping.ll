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
; HAZARD: wrapping-counter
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

; Only the guard says that there is room.
; CHECK-LABEL: @room_by_guard:
; CHECK-NOT: count(%loop) = unknown
define void @room_by_guard(i8 %n) {
entry:
  %small = icmp ult i8 %n, 100
  br i1 %small, label %loop, label %done

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ult i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 7
  br label %loop

done:
  ret void
}

; The last step gets to 255 at most.
; CHECK-LABEL: @just_room:
; CHECK-NOT: count(%loop) = unknown
define void @just_room(i8 %from) {
entry:
  br label %loop

loop:
  %i = phi i8 [ %from, %entry ], [ %next, %body ]
  %more = icmp ult i8 %i, 253
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 3
  br label %loop

done:
  ret void
}

; One more, and 253 steps to 0.
; CHECK-LABEL: @no_room:
define void @no_room(i8 %from) {
entry:
  br label %loop

loop:
  %i = phi i8 [ %from, %entry ], [ %next, %body ]
  %more = icmp ult i8 %i, 254
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 3
  br label %loop

done:
  ret void
}

; With `<=`, the last step starts from the bound itself, and gets to 127.
; CHECK-LABEL: @just_room_at_most:
; CHECK-NOT: count(%loop) = unknown
define void @just_room_at_most(i8 %from) {
entry:
  br label %loop

loop:
  %i = phi i8 [ %from, %entry ], [ %next, %body ]
  %more = icmp sle i8 %i, 124
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 3
  br label %loop

done:
  ret void
}

; One more, and 125 steps to -128.
; CHECK-LABEL: @no_room_at_most:
define void @no_room_at_most(i8 %from) {
entry:
  br label %loop

loop:
  %i = phi i8 [ %from, %entry ], [ %next, %body ]
  %more = icmp sle i8 %i, 125
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 3
  br label %loop

done:
  ret void
}

; Going down, the last step gets to 0 at the least.
; CHECK-LABEL: @just_room_below:
; CHECK-NOT: count(%loop) = unknown
define void @just_room_below(i8 %from) {
entry:
  br label %loop

loop:
  %i = phi i8 [ %from, %entry ], [ %next, %body ]
  %more = icmp ugt i8 %i, 2
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, -3
  br label %loop

done:
  ret void
}

; One less, and 2 steps to 255.
; CHECK-LABEL: @no_room_below:
define void @no_room_below(i8 %from) {
entry:
  br label %loop

loop:
  %i = phi i8 [ %from, %entry ], [ %next, %body ]
  %more = icmp ugt i8 %i, 1
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, -3
  br label %loop

done:
  ret void
}

; -126 steps to 127.
; CHECK-LABEL: @no_room_at_least:
define void @no_room_at_least(i8 %from) {
entry:
  br label %loop

loop:
  %i = phi i8 [ %from, %entry ], [ %next, %body ]
  %more = icmp sge i8 %i, -126
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, -3
  br label %loop

done:
  ret void
}

; A step of 6 meets new numbers on its second lap, and so keeps its promise there.
; CHECK-LABEL: @second_lap:
define void @second_lap() mustprogress {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ult i8 %i, 253
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 6
  br label %loop

done:
  ret void
}

; The size of this step is a power of two.
; CHECK-LABEL: @promised_down:
; CHECK-NOT: count(%loop) = unknown
define void @promised_down(i8 %from, i8 %n) mustprogress {
entry:
  br label %loop

loop:
  %i = phi i8 [ %from, %entry ], [ %next, %body ]
  %more = icmp sgt i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, -4
  br label %loop

done:
  ret void
}

; The counter may wrap, and the promise is then kept by the other exit.
; HAZARD: several-exits
; CHECK-LABEL: @kept_otherwise:
define void @kept_otherwise(i8 %n) mustprogress {
entry:
  br label %loop

loop:
  %i = phi i8 [ -16, %entry ], [ %next, %body ]
  %more = icmp ult i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 4
  %enough = icmp eq i8 %i, 8
  br i1 %enough, label %done, label %loop

done:
  ret void
}
