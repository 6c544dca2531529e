; Doubling is no chain, and nor is going back and forth.
; CHECK-LABEL: @doubling:
define void @doubling(i8 %a) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %k = phi i8 [ 1, %entry ], [ %twice, %loop ]
  %swing = phi i8 [ %a, %entry ], [ %back, %loop ]
  %twice = add i8 %k, %k
  %back = sub i8 9, %swing
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; This step is not the same in each round.
; CHECK-LABEL: @loaded:
define void @loaded(ptr %p) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %k = phi i8 [ 1, %entry ], [ %on, %loop ]
  %step = load i8, ptr %p
  store i8 %k, ptr %p
  %on = add i8 %k, %step
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; `%k` takes a value that does not grow from its own. `%a` and `%b` each grow by the other.
; CHECK-LABEL: @entangled:
define void @entangled(i8 %x) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %k = phi i8 [ %x, %entry ], [ %ahead, %loop ]
  %a = phi i8 [ 1, %entry ], [ %c, %loop ]
  %b = phi i8 [ 2, %entry ], [ %d, %loop ]
  %ahead = add i8 %i, 5
  %c = add i8 %a, %b
  %d = add i8 %b, %a
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; The step depends on which way the loop goes back.
; HAZARD: several-exits
; CHECK-LABEL: @two_steps:
define void @two_steps(i1 %fast) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %one, %body ], [ %two, %hurry ]
  %one = add i8 %i, 1
  %two = add i8 %i, 2
  %more = icmp ult i8 %i, 6
  br i1 %more, label %body, label %done

body:
  br i1 %fast, label %hurry, label %loop

hurry:
  br label %loop

done:
  ret void
}

; This cycle has two ways in, so it is no loop, and `%k` is no invariant of the loop around it.
; HAZARD: irreducible
; CHECK-LABEL: @tangle:
define void @tangle(i1 %c) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  br i1 %c, label %left, label %right

left:
  %k = phi i8 [ 0, %loop ], [ %up, %right ]
  br label %right

right:
  %j = phi i8 [ 1, %loop ], [ %k, %left ]
  %up = add i8 %j, 1
  %again = icmp ule i8 %up, %i
  br i1 %again, label %left, label %latch

latch:
  %next = add i8 %i, %up
  %more = icmp ult i8 %next, 20
  br i1 %more, label %loop, label %done

done:
  ret void
}
