; Only the counter's test is known. Each of the four copies keeps its own way out.
; HAZARD: several-exits
; CHECK-LABEL: @find(
; CHECK-COUNT-4: load
define i8 @find(ptr %a, i8 %key) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %at = getelementptr i8, ptr %a, i8 %i
  %item = load i8, ptr %at
  %found = icmp ult i8 %item, %key
  br i1 %found, label %done, label %latch

latch:
  %next = add i8 %i, 1
  %go = icmp ult i8 %next, 4
  br i1 %go, label %loop, label %done

done:
  %where = phi i8 [ %i, %loop ], [ -1, %latch ]
  ret i8 %where
}

; The known test is in the header. The latch has a test too, which must stay.
; HAZARD: several-exits
; CHECK-LABEL: @counted_at_top(
define i8 @counted_at_top(i8 %x) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %stop = icmp eq i8 %i, 3
  br i1 %stop, label %done, label %latch

latch:
  %next = add i8 %i, 1
  %bits = lshr i8 %x, %i
  %go = trunc i8 %bits to i1
  br i1 %go, label %loop, label %done

done:
  %where = phi i8 [ 9, %loop ], [ %next, %latch ]
  ret i8 %where
}

; Both tests are known, and the one in the header leaves first.
; HAZARD: several-exits
; CHECK-LABEL: @sooner(
define i8 @sooner(i8 %x) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %y = phi i8 [ %x, %entry ], [ %tripled, %latch ]
  %tripled = mul i8 %y, 3
  %stop = icmp eq i8 %i, 2
  br i1 %stop, label %done, label %latch

latch:
  %next = add i8 %i, 1
  %go = icmp ult i8 %next, 5
  br i1 %go, label %loop, label %done

done:
  ret i8 %tripled
}

; Two cases of the `switch` leave, and two go on. Each copy needs both entries in the phis.
; HAZARD: double-edge
; CHECK-LABEL: @cases(
define i8 @cases(i4 %x) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %k = trunc i8 %i to i4
  %key = xor i4 %x, %k
  switch i4 %key, label %latch [
    i4 1, label %done
    i4 6, label %done
    i4 2, label %latch
  ]

latch:
  %next = add i8 %i, 1
  %go = icmp ult i8 %next, 3
  br i1 %go, label %loop, label %done

done:
  %where = phi i8 [ %i, %loop ], [ %i, %loop ], [ -1, %latch ]
  ret i8 %where
}

; Two edges go back to the header, with different values.
; HAZARD: several-exits
; CHECK-LABEL: @continues(
define i8 @continues(i8 %x) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ], [ %next, %odd ]
  %y = phi i8 [ %x, %entry ], [ %half, %body ], [ %more, %odd ]
  %next = add i8 %i, 1
  %go = icmp ult i8 %i, 3
  br i1 %go, label %body, label %done

body:
  %half = lshr i8 %y, 1
  %low = trunc i8 %y to i1
  br i1 %low, label %odd, label %loop

odd:
  %more = add i8 %y, 77
  br label %loop

done:
  ret i8 %y
}

; A block that never runs leads into the loop.
; HAZARD: unreachable
; CHECK-LABEL: @dead_block(
define i8 @dead_block(i8 %x) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %y = phi i8 [ %x, %entry ], [ %tripled, %latch ]
  br label %latch

dead:
  %self = add i8 %self, 1
  br label %latch

latch:
  %z = phi i8 [ %self, %dead ], [ %y, %loop ]
  %tripled = mul i8 %z, 3
  %next = add i8 %i, 1
  %go = icmp ult i8 %next, 3
  br i1 %go, label %loop, label %done

done:
  ret i8 %tripled
}

; The body has a cycle with two ways in. It is no inner loop, and is copied whole.
; HAZARD: irreducible
; CHECK-LABEL: @tangle(
define i8 @tangle(i8 %x) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %y = phi i8 [ %x, %entry ], [ %z, %latch ]
  %low = trunc i8 %y to i1
  br i1 %low, label %left, label %right

left:
  %l = phi i8 [ %y, %loop ], [ %z, %right ]
  %more = add i8 %l, 40
  br label %right

right:
  %r = phi i8 [ %y, %loop ], [ %more, %left ]
  %z = add i8 %r, 1
  %again = icmp slt i8 %z, 0
  br i1 %again, label %left, label %latch

latch:
  %next = add i8 %i, 1
  %go = icmp ult i8 %next, 3
  br i1 %go, label %loop, label %done

done:
  ret i8 %z
}
