; It goes round `%n` times, which may be none.
; HAZARD: zero-trips
; CHECK-LABEL: @up:
; CHECK-NOT: count(%loop) = unknown
define void @up(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ne i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 1
  br label %loop

done:
  ret void
}

; With the test at the bottom, it goes back once less. If `%n` is 0, it wraps all the way round.
; CHECK-LABEL: @rotated:
; CHECK-NOT: count(%loop) = unknown
define void @rotated(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}

; Downward, with the bound on the left.
; CHECK-LABEL: @down:
; CHECK-NOT: count(%loop) = unknown
define void @down(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ %n, %entry ], [ %next, %body ]
  %more = icmp ne i8 7, %i
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, -1
  br label %loop

done:
  ret void
}

; It runs once, and never goes back.
; CHECK-LABEL: @once:
; CHECK-NOT: count(%loop) = unknown
; CHECK: max(%loop) = 0
define void @once() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 1
  br i1 %more, label %loop, label %done

done:
  ret void
}

; It goes on while the two are equal, which is at most once.
; CHECK-LABEL: @while_equal:
; CHECK-NOT: count(%loop) = unknown
define void @while_equal(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp eq i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 1
  br label %loop

done:
  ret void
}

; Both sides move, and the gap between them closes by 3 in each round.
; CHECK-LABEL: @meet:
; CHECK-NOT: count(%loop) = unknown
define void @meet(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %k = phi i8 [ %n, %entry ], [ %lower, %loop ]
  %next = add i8 %i, 1
  %lower = add i8 %k, -2
  %more = icmp ne i8 %i, %k
  br i1 %more, label %loop, label %done

done:
  ret void
}

; In one bit, a step of 1 is a step of -1.
; HAZARD: width
; CHECK-LABEL: @one_bit:
; CHECK-NOT: count(%loop) = unknown
define void @one_bit(i1 %n) {
entry:
  br label %loop

loop:
  %i = phi i1 [ false, %entry ], [ %next, %body ]
  %more = icmp ne i1 %i, %n
  br i1 %more, label %body, label %done

body:
  %next = add i1 %i, true
  br label %loop

done:
  ret void
}
