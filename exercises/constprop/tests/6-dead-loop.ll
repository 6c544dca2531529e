; The loop is cut off from the entry, but it still has a predecessor: itself.
; HAZARD: unreachable
; CHECK-LABEL: @skipped(
; CHECK-NOT: phi
; CHECK: ret i32 1
define i32 @skipped(i32 %n) {
entry:
  %enabled = icmp sgt i32 0, 1
  br i1 %enabled, label %loop, label %done

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %next = add i32 %i, 1
  br label %latch

latch:
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done

done:
  %count = phi i32 [ 0, %entry ], [ %next, %latch ]
  %result = add i32 %count, 1
  ret i32 %result
}

; This dead cycle has two ways in, and a block after it that is dead too.
; HAZARD: irreducible, unreachable
; CHECK-LABEL: @two_ways_in(
; CHECK-NOT: {{br i1|phi}}
; CHECK: ret i32 4
define i32 @two_ways_in(i1 %which) {
entry:
  br i1 false, label %fork, label %done
after:
  br label %done
fork:
  br i1 %which, label %ping, label %pong
ping:
  br i1 %which, label %pong, label %after
pong:
  br i1 %which, label %after, label %ping
done:
  %result = phi i32 [ 4, %entry ], [ 5, %after ]
  ret i32 %result
}
