; On the first visit the loop seems never to end. The exit becomes live only once %i varies, and
; then %join must be visited again.
define i8 @late(i1 %skip) {
entry:
  br i1 %skip, label %join, label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 5
  br i1 %more, label %loop, label %join

join:
  %n = phi i8 [ 1, %entry ], [ 2, %loop ]
  ret i8 %n
}

; When an edge becomes live late, every phi at its end must be visited again.
; HAZARD: several-exits
; CHECK-LABEL: @two_phis(
define i8 @two_phis(i1 %skip) {
entry:
  br i1 %skip, label %join, label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %lost = icmp eq i8 %i, 9
  br i1 %lost, label %join, label %latch
latch:
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 5
  br i1 %more, label %loop, label %join
join:
  %a = phi i8 [ 1, %entry ], [ 1, %loop ], [ 2, %latch ]
  %b = phi i8 [ 10, %entry ], [ 10, %loop ], [ 20, %latch ]
  %sum = add i8 %a, %b
  ret i8 %sum
}

; The `switch` first goes to one case, and later to them all.
; CHECK-LABEL: @late_case(
define i8 @late_case() {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ 1, %zero ], [ 2, %one ]
  switch i8 %i, label %done [
    i8 0, label %zero
    i8 1, label %one
  ]
zero:
  br label %loop
one:
  br label %loop
done:
  ret i8 %i
}
