; The loop ends by the first exit that it gets to.
; HAZARD: several-exits
; CHECK-LABEL: @either:
; CHECK-NOT: count(%loop) = unknown
define void @either(i8 %a, i8 %b) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %found = icmp eq i8 %i, %a
  br i1 %found, label %done, label %latch

latch:
  %next = add i8 %i, 1
  %more = icmp ne i8 %i, %b
  br i1 %more, label %loop, label %done

done:
  ret void
}

; The test for 3 is made only if `%look` is true, so it bounds nothing.
; CHECK-LABEL: @skipped:
; CHECK: max(%loop) = 9
define void @skipped(i1 %look) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  br i1 %look, label %test, label %latch

test:
  %found = icmp eq i8 %i, 3
  br i1 %found, label %done, label %latch

latch:
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 10
  br i1 %more, label %loop, label %done

done:
  ret void
}

; Each latch has a test, and a round comes to only one of them.
; HAZARD: several-exits
; CHECK-LABEL: @two_latches:
define void @two_latches(i8 %k) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %early ], [ %next, %late ]
  %next = add i8 %i, 1
  %is_late = icmp ugt i8 %i, %k
  br i1 %is_late, label %late, label %early

early:
  %four = icmp eq i8 %i, 4
  br i1 %four, label %done, label %loop

late:
  %three = icmp eq i8 %i, 3
  br i1 %three, label %done, label %loop

done:
  ret void
}

; The promise to end can be kept by the other exit, so the counter may still miss `%n`.
; CHECK-LABEL: @other_way:
define void @other_way(i8 %n) mustprogress {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ne i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 2
  %enough = icmp eq i8 %i, 20
  br i1 %enough, label %done, label %loop

done:
  ret void
}

; Both edges lead to the loop, so the test says nothing about `%n`.
; HAZARD: double-edge
; CHECK-LABEL: @no_guard:
define void @no_guard(i8 %n) {
entry:
  %small = icmp ult i8 %n, 5
  br i1 %small, label %loop, label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ 0, %entry ], [ %next, %body ]
  %more = icmp ne i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 1
  br label %loop

done:
  ret void
}

declare i32 @setjmp(ptr) returns_twice

; A `longjmp` may come back into the loop after it has ended. `scev.outer_first()` leaves out such
; loops.
; HAZARD: returns-twice
; CHECK-LABEL: @comes_back:
; CHECK: count(%loop) = unknown
define void @comes_back(ptr %buffer) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ne i8 %i, 4
  br i1 %more, label %body, label %done

body:
  call i32 @setjmp(ptr %buffer)
  %next = add i8 %i, 1
  br label %loop

done:
  ret void
}
