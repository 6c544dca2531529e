; Adding `%x` so many times is a product. If that is no times, poison in `%x` does no harm.
; HAZARD: poison, zero-trips
; CHECK-LABEL: @times(
; CHECK-NOT: br i1
define i8 @times(i8 %x, i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %sum = phi i8 [ 0, %entry ], [ %total, %body ]
  %more = icmp ult i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %total = add i8 %sum, %x
  %next = add i8 %i, 1
  br label %loop

done:
  ret i8 %sum
}

; The counter wraps around on its way, and the loop ends all the same.
; HAZARD: wrapping-counter
; CHECK-LABEL: @laps(
; CHECK-NOT: br i1
define void @laps(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 3
  %more = icmp ne i8 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}

; Nobody knows how long this takes, but it has promised to end.
; CHECK-LABEL: @promised(
; CHECK-NOT: br i1
define void @promised(i8 %n) mustprogress {
entry:
  br label %loop

loop:
  %i = phi i8 [ %n, %entry ], [ %next, %body ]
  %more = icmp ne i8 %i, 0
  br i1 %more, label %body, label %done

body:
  %next = mul i8 %i, 2
  br label %loop

done:
  ret void
}

; When the inner loop has gone, the outer one is a sum too.
; CHECK-LABEL: @area(
; CHECK-NOT: br i1
define i8 @area(i8 %w, i8 %h) {
entry:
  br label %rows

rows:
  %y = phi i8 [ 0, %entry ], [ %down, %latch ]
  %sum = phi i8 [ 0, %entry ], [ %total, %latch ]
  br label %cells

cells:
  %x = phi i8 [ 0, %rows ], [ %right, %cells ]
  %part = phi i8 [ %sum, %rows ], [ %total, %cells ]
  %total = add i8 %part, 1
  %right = add i8 %x, 1
  %on = icmp ult i8 %right, %w
  br i1 %on, label %cells, label %latch

latch:
  %down = add i8 %y, 1
  %more = icmp ult i8 %down, %h
  br i1 %more, label %rows, label %done

done:
  ret i8 %total
}

; The counter is needed for as long as the loop is. Its closed form lets both go.
; CHECK-LABEL: @further(
; CHECK-NOT: br i1
define i8 @further(i8 %from, i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ %from, %entry ], [ %next, %loop ]
  %next = add i8 %i, 1
  %more = icmp slt i8 %i, %n
  br i1 %more, label %loop, label %done

done:
  ret i8 %i
}

; Here it is the loop that has promised, and not its function.
; CHECK-LABEL: @hinted(
; CHECK-NOT: br i1
define void @hinted(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ %n, %entry ], [ %next, %loop ]
  %next = mul i8 %i, 2
  %more = icmp ne i8 %next, 0
  br i1 %more, label %loop, label %done, !llvm.loop !0

done:
  ret void
}

; One exit with a count is enough for the loop to end. Both phis keep their values.
; CHECK-LABEL: @bounded(
; CHECK-NOT: br i1
define i8 @bounded(ptr %p, i8 %a, i8 %b) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %x = load i8, ptr %p
  %hit = icmp eq i8 %x, %i
  br i1 %hit, label %done, label %latch

latch:
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 10
  br i1 %more, label %loop, label %done

done:
  %c = phi i8 [ %a, %loop ], [ %a, %latch ]
  %d = phi i8 [ %b, %loop ], [ %b, %latch ]
  %gap = sub i8 %c, %d
  ret i8 %gap
}

; The second loop starts from what the first one leaves.
; CHECK-LABEL: @in_a_row(
; CHECK-NOT: br i1
define i8 @in_a_row(i8 %n) {
entry:
  br label %first

first:
  %i = phi i8 [ 0, %entry ], [ %next, %first ]
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, %n
  br i1 %more, label %first, label %second

second:
  %k = phi i8 [ %next, %first ], [ %on, %second ]
  %on = add i8 %k, 1
  %again = icmp ult i8 %k, 50
  br i1 %again, label %second, label %done

done:
  ret i8 %on
}

; Two edges of a `switch` lead to the exit, and so does a block that never runs.
; HAZARD: double-edge, unreachable
; CHECK-LABEL: @edges(
define i8 @edges(i8 %x) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  switch i8 %x, label %latch [ i8 1, label %done  i8 2, label %done ]

latch:
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 10
  br i1 %more, label %loop, label %done

dead:
  br label %done

done:
  %same = phi i8 [ %x, %loop ], [ %x, %loop ], [ %x, %latch ], [ %next, %dead ]
  ret i8 %same
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}
