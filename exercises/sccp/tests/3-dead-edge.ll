; %entry runs, but its edge to %join does not. It is the edge that counts.
; CHECK-LABEL: @dead_edge(
; CHECK: ret i8 7
define i8 @dead_edge() {
entry:
  %yes = icmp eq i8 3, 3
  br i1 %yes, label %then, label %join

then:
  br label %join

join:
  %n = phi i8 [ 0, %entry ], [ 7, %then ]
  ret i8 %n
}

; This loop makes one trip, so its edge back never becomes live.
; HAZARD: zero-trips
; CHECK-LABEL: @one_trip(
; CHECK: ret i8 1
define i8 @one_trip() {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 1
  br i1 %more, label %loop, label %done
done:
  ret i8 %next
}

; %dead uses a constant that is found, and still does not run. Nor does %island.
; HAZARD: unreachable
; CHECK-LABEL: @dead_user(
; CHECK: ret i8 7
define i8 @dead_user() {
entry:
  %no = icmp ne i8 3, 3
  br i1 %no, label %dead, label %join
dead:
  br i1 %no, label %island, label %join
island:
  br label %join
join:
  %n = phi i8 [ 7, %entry ], [ 0, %dead ], [ 1, %island ]
  ret i8 %n
}

; The branch is first visited while %same is still unseen. Until it is seen, neither edge is live.
; CHECK-LABEL: @unseen_condition(
; CHECK: ret i8 7
define i8 @unseen_condition() {
entry:
  %a = add i8 1, 2
  br label %test
test:
  %b = sub i8 5, 2
  %same = icmp eq i8 %a, %b
  br i1 %same, label %then, label %join
then:
  br label %join
join:
  %n = phi i8 [ 0, %test ], [ 7, %then ]
  ret i8 %n
}

; The phi is first visited while %b is still unseen, though its edge is live. That entry has no say.
; CHECK-LABEL: @unseen_entry(
; CHECK: ret i8 6
define i8 @unseen_entry(i1 %which) {
entry:
  %yes = icmp eq i8 3, 3
  %a = add i8 3, 3
  br i1 %which, label %then, label %join
then:
  %b = mul i8 2, 3
  br i1 %yes, label %join, label %then
join:
  %n = phi i8 [ %a, %entry ], [ %b, %then ]
  ret i8 %n
}
