; Adding `%x` so many times is a product. If that is no times, poison in `%x` does no harm.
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
