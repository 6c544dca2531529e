; If `%n` is not above `%from`, it does not go round at all.
; HAZARD: zero-trips, signedness
; CHECK-LABEL: @signed:
; CHECK-NOT: count(%loop) = unknown
define void @signed(i8 %from, i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ %from, %entry ], [ %next, %body ]
  %more = icmp slt i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 1
  br label %loop

done:
  ret void
}

; The same, unsigned and downward.
; CHECK-LABEL: @unsigned:
; CHECK-NOT: count(%loop) = unknown
define void @unsigned(i8 %from, i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ %from, %entry ], [ %next, %body ]
  %more = icmp ugt i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, -1
  br label %loop

done:
  ret void
}

; A rotated loop behind its guard.
; CHECK-LABEL: @guarded:
; CHECK-NOT: count(%loop) = unknown
; CHECK: max(%loop) = 126
define void @guarded(i8 %n) {
entry:
  %any = icmp sgt i8 %n, 0
  br i1 %any, label %loop, label %done

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 1
  %more = icmp slt i8 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}

; 0, 3, 6 and 9 pass, so the quotient is rounded up.
; CHECK-LABEL: @threes:
; CHECK-NOT: count(%loop) = unknown
; CHECK: max(%loop) = 4
define void @threes() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ult i8 %i, 10
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 3
  br label %loop

done:
  ret void
}

; The bound itself passes.
; CHECK-LABEL: @inclusive:
; CHECK-NOT: count(%loop) = unknown
; CHECK: max(%loop) = 6
define void @inclusive() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 10, %entry ], [ %next, %body ]
  %more = icmp sge i8 %i, 0
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, -2
  br label %loop

done:
  ret void
}

; Downward and signed, with the bound on the left.
; CHECK-LABEL: @mirrored:
; CHECK-NOT: count(%loop) = unknown
define void @mirrored(i8 %from, i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ %from, %entry ], [ %next, %body ]
  %more = icmp slt i8 %n, %i
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, -1
  br label %loop

done:
  ret void
}

; A step of 1 always has room, whatever the width.
; HAZARD: width
; CHECK-LABEL: @widest:
; CHECK-NOT: count(%loop) = unknown
define void @widest(i128 %n) {
entry:
  br label %loop

loop:
  %i = phi i128 [ 0, %entry ], [ %next, %body ]
  %more = icmp ult i128 %i, %n
  br i1 %more, label %body, label %done

body:
  %next = add i128 %i, 1
  br label %loop

done:
  ret void
}

; This bound moves, so it is no race toward an invariant.
; CHECK-LABEL: @moving_bound:
define void @moving_bound(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %k = phi i8 [ %n, %entry ], [ %lower, %loop ]
  %next = add i8 %i, 1
  %lower = add i8 %k, -1
  %more = icmp slt i8 %i, %k
  br i1 %more, label %loop, label %done

done:
  ret void
}

; A counter that stops before it can wrap is still a chain when it is extended.
; CHECK-LABEL: @extended:
; CHECK-NOT: %wide = unknown
define void @extended(i8 %from, i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ %from, %entry ], [ %next, %body ]
  %more = icmp ult i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %wide = zext i8 %i to i64
  %next = add i8 %i, 1
  br label %loop

done:
  ret void
}
