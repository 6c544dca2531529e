; It goes round `%n` times, which may be none.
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
