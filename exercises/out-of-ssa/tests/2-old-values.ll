; This loop goes on if its test fails, and it is a phi of %done that reads the old %i.
define i32 @read_by_phi(i8 %n, i32 %start) {
entry:
  %is_none = icmp eq i8 %n, 0
  br i1 %is_none, label %done, label %loop

loop:
  %i = phi i32 [ %start, %entry ], [ %next, %latch ]
  %next = add i32 %i, 3
  %low = and i32 %next, 7
  br label %latch

latch:
  %stop = icmp eq i32 %low, 0
  br i1 %stop, label %done, label %loop

done:
  %last = phi i32 [ %start, %entry ], [ %i, %latch ]
  ret i32 %last
}

; This cycle has two ways in, and each way out reads an old value.
; HAZARD: irreducible, several-exits
define i32 @weave(i32 %start) {
entry:
  %first = and i32 %start, 15
  %is_low = icmp ult i32 %first, 5
  br i1 %is_low, label %ping, label %pong

ping:
  %a = phi i32 [ %first, %entry ], [ %after_pong, %pong ]
  %after_ping = add i32 %a, 3
  %again = icmp ult i32 %after_ping, 20
  br i1 %again, label %pong, label %done

pong:
  %b = phi i32 [ %first, %entry ], [ %after_ping, %ping ]
  %after_pong = add i32 %b, 2
  %more = icmp ult i32 %after_pong, 20
  br i1 %more, label %ping, label %done

done:
  %last = phi i32 [ %a, %ping ], [ %b, %pong ]
  ret i32 %last
}
