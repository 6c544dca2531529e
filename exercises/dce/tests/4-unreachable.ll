declare void @alarm()

; No path leads to %island, so even a call in it can go, and the phi loses an entry.
; HAZARD: unreachable
; CHECK-LABEL: @stranded(
; CHECK-NOT: @alarm
define i32 @stranded(i32 %x) {
entry:
  br label %join

island:
  call void @alarm()
  br label %join

join:
  %result = phi i32 [ %x, %entry ], [ 0, %island ]
  ret i32 %result
}

; The dead block has two edges to %join, and holds an instruction that uses itself.
; HAZARD: unreachable, double-edge
; CHECK-LABEL: @two_dead_edges(
; CHECK-NOT: add
define i32 @two_dead_edges(i1 %which, i32 %x) {
entry:
  br label %join
island:
  %self = add i32 %self, 1
  br i1 %which, label %join, label %join
join:
  %result = phi i32 [ %self, %island ], [ %self, %island ], [ %x, %entry ]
  ret i32 %result
}

; Each case of a `switch` can be reached, and so can its default.
; CHECK-LABEL: @cases(
define i8 @cases(i8 %key) {
entry:
  switch i8 %key, label %other [
    i8 1, label %one
    i8 2, label %two
    i8 3, label %three
  ]
one:
  ret i8 10
two:
  ret i8 20
three:
  ret i8 30
other:
  ret i8 0
}
