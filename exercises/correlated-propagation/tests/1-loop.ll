; When the phi is reached, only its 0 has arrived. More is yet to come round the loop.
; HAZARD: wrapping-counter, zero-trips
define i8 @count(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = sub i8 %i, -1
  %more = icmp ult i8 %i, %n
  br i1 %more, label %loop, label %done

done:
  ret i8 %i
}

; Two edges lead back to this phi, and only the last brings a large number.
; HAZARD: several-exits
; CHECK-LABEL: @two_ways_back(
define i1 @two_ways_back(i1 %which) {
entry:
  br label %loop
loop:
  %n = phi i8 [ 0, %entry ], [ 1, %loop ], [ 50, %latch ]
  %more = call i1 @again()
  br i1 %more, label %loop, label %latch
latch:
  %small = icmp ult i8 %n, 2
  %again = and i1 %small, %which
  br i1 %again, label %loop, label %done
done:
  ret i1 %small
}

declare i1 @again()

; In this cycle, whichever phi comes first in the walk has a value still to come.
; HAZARD: irreducible
; CHECK-LABEL: @two_ways_in(
define i8 @two_ways_in(i1 %which) {
entry:
  br i1 %which, label %ping, label %pong
ping:
  %a = phi i8 [ 1, %entry ], [ %b, %pong ]
  br i1 %which, label %pong, label %done
pong:
  %b = phi i8 [ 2, %entry ], [ %a, %ping ]
  br i1 %which, label %done, label %ping
done:
  %n = phi i8 [ %a, %ping ], [ %b, %pong ]
  ret i8 %n
}

; Two edges from %entry bring one value, and must not be counted as two.
; HAZARD: double-edge
; CHECK-LABEL: @counted_once(
define i8 @counted_once(i1 %twice) {
entry:
  br i1 %twice, label %loop, label %loop
loop:
  %n = phi i8 [ 1, %entry ], [ 1, %entry ], [ 2, %loop ]
  %more = call i1 @again()
  br i1 %more, label %loop, label %done
done:
  ret i8 %n
}
