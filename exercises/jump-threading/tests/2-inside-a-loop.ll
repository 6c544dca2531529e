declare void @work(i8)

; The threaded block defines what goes round the loop.
; CHECK-LABEL: @scan(
; CHECK-NOT: phi i1 {{.*}}, [
define i8 @scan(i8 %stop) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %last = icmp eq i8 %i, %stop
  br i1 %last, label %join, label %body

body:
  call void @work(i8 %i)
  br label %join

join:
  %again = phi i1 [ false, %loop ], [ true, %body ]
  %next = add i8 %i, 1
  br i1 %again, label %latch, label %done

latch:
  %more = icmp ult i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret i8 %next
}

; The first test is known, but only the first. The phis trade values on each trip.
; HAZARD: zero-trips
; CHECK-LABEL: @header(
define i8 @header(i2 %n) {
entry:
  br label %loop

loop:
  %more = phi i1 [ true, %entry ], [ %again, %body ]
  %i = phi i2 [ 0, %entry ], [ %next, %body ]
  %a = phi i8 [ 1, %entry ], [ %b, %body ]
  %b = phi i8 [ 2, %entry ], [ %a, %body ]
  br i1 %more, label %body, label %done

body:
  %next = add i2 %i, 1
  %again = icmp ne i2 %i, %n
  br label %loop

done:
  ret i8 %a
}

; The cycle has two ways in, so %join is no header. Its value comes back to it through %side.
; HAZARD: irreducible
; CHECK-LABEL: @two_ways_in(
define i8 @two_ways_in(i1 %which) {
entry:
  br i1 %which, label %join, label %side

side:
  %m = phi i8 [ 1, %entry ], [ %next, %join ]
  %small = icmp ult i8 %m, 9
  br label %join

join:
  %go = phi i1 [ true, %entry ], [ %small, %side ]
  %n = phi i8 [ 0, %entry ], [ %m, %side ]
  %next = add i8 %n, 4
  br i1 %go, label %side, label %done

done:
  ret i8 %next
}
