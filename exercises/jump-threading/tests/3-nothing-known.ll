declare void @work(i8)

; %middle is a join, so coming from there says nothing about %c.
define i8 @past_a_join(i1 %c, i1 %d) {
entry:
  br i1 %c, label %first, label %middle

first:
  call void @work(i8 1)
  br label %middle

middle:
  br i1 %d, label %side, label %join

side:
  br label %join

join:
  br i1 %c, label %yes, label %no

yes:
  ret i8 1

no:
  ret i8 0
}

; Nor does a branch that comes here either way.
; HAZARD: double-edge
define i8 @either_edge(i1 %c) {
entry:
  br i1 %c, label %join, label %join

join:
  br i1 %c, label %yes, label %no

yes:
  ret i8 1

no:
  ret i8 0
}

; Past a join, no predecessor speaks for the others, whether it is the first or the last.
; CHECK-LABEL: @both_arms(
define i8 @both_arms(i1 %c) {
entry:
  br i1 %c, label %left, label %right

left:
  call void @work(i8 1)
  br label %middle

right:
  call void @work(i8 2)
  br label %middle

middle:
  br label %ask

ask:
  br i1 %c, label %yes, label %no

yes:
  ret i8 1

no:
  ret i8 0
}

; Two cases and the default lead to %ask, so the key may be any of those.
; HAZARD: double-edge
; CHECK-LABEL: @several_cases(
define i8 @several_cases(i2 %key) {
entry:
  switch i2 %key, label %ask [
    i2 0, label %no
    i2 1, label %ask
    i2 2, label %ask
  ]

ask:
  switch i2 %key, label %no [
    i2 1, label %yes
  ]

yes:
  ret i8 1

no:
  ret i8 0
}

; A false `and` does not say which operand was false, nor a true `or` which was true.
; CHECK-LABEL: @one_of_two(
define i8 @one_of_two(i1 %c, i1 %d) {
entry:
  %both = and i1 %c, %d
  br i1 %both, label %no, label %middle

middle:
  %either = or i1 %c, %d
  br i1 %either, label %ask, label %no

ask:
  br i1 %c, label %yes, label %no

yes:
  ret i8 1

no:
  ret i8 0
}

; The way back to %loop tells how %more came out on the last trip, and not on this one.
; HAZARD: several-exits
; CHECK-LABEL: @last_trip(
define i8 @last_trip(i2 %n, i1 %stop) {
entry:
  br label %loop

loop:
  %i = phi i2 [ 0, %entry ], [ %next, %body ]
  %more = icmp ne i2 %i, %n
  br i1 %more, label %body, label %no

body:
  call void @work(i8 1)
  %next = add i2 %i, 1
  br i1 %stop, label %yes, label %loop

yes:
  ret i8 1

no:
  ret i8 0
}

; These blocks never run, and each is the other's only predecessor. The search must still end.
; HAZARD: unreachable
; CHECK-LABEL: @ring(
define i8 @ring(i1 %c, i1 %d) {
entry:
  br label %ask

ping:
  br label %pong

pong:
  br i1 %d, label %ping, label %ask

ask:
  br i1 %c, label %yes, label %no

yes:
  ret i8 1

no:
  ret i8 0
}

; This block never runs either. It is known to go back to itself.
; HAZARD: unreachable
; CHECK-LABEL: @dead_spin(
define i8 @dead_spin(i1 %c) {
entry:
  br label %done

island:
  %n = phi i8 [ %next, %island ]
  %next = add i8 %n, 1
  br i1 %c, label %island, label %done

done:
  %result = phi i8 [ 0, %entry ], [ %next, %island ]
  ret i8 %result
}
