; An odd step gets to every number in the end, though it may have to wrap first.
; CHECK-LABEL: @threes:
; CHECK-NOT: count(%loop) = unknown
define void @threes(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ne i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 3
  br label %loop

done:
  ret void
}

; This bound is a multiple of 4, and so of the even part of the step.
; CHECK-LABEL: @twelves:
; CHECK-NOT: count(%loop) = unknown
define void @twelves(i8 %n) {
entry:
  %end = shl i8 %n, 2
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ne i8 %i, %end
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, -12
  br label %loop

done:
  ret void
}

; An even step never gets to an odd bound, so there is no count.
; CHECK-LABEL: @misses:
define void @misses(i8 %n) {
entry:
  %end = or i8 %n, 1
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ne i8 %i, %end
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 2
  br label %loop

done:
  ret void
}

; This loop has promised to end, so the bound must be even.
; CHECK-LABEL: @promises:
; CHECK-NOT: count(%loop) = unknown
define void @promises(i8 %n) mustprogress {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ne i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 2
  br label %loop

done:
  ret void
}
