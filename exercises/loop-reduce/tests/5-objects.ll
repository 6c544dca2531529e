target triple = "riscv64-unknown-linux-gnu"

declare void @may_exit() nounwind
declare void @may_throw() willreturn

; The count is 2^62, when the pointer would be back at its start. The other exit comes long before.
; HAZARD: several-exits, offset
; CHECK-LABEL: @other_exit(
define void @other_exit(ptr %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %k = phi i8 [ 1, %entry ], [ %twice, %latch ]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 7, ptr %at
  %twice = add i8 %k, %k
  %gone = icmp eq i8 %twice, 0
  br i1 %gone, label %done, label %latch

latch:
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, 4611686018427387905
  br i1 %more, label %loop, label %done

done:
  ret void
}

; A call that ends the program is another way out too.
; HAZARD: no-return
; CHECK-LABEL: @exits(
; CHECK-NOT: icmp {{[a-z]+}} ptr
define void @exits(ptr %a, i64 %n) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 7, ptr %at
  call void @may_exit()
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}

; And so is one that throws.
; HAZARD: unwind
; CHECK-LABEL: @throws(
; CHECK-NOT: icmp {{[a-z]+}} ptr
define void @throws(ptr %a, i64 %n) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 7, ptr %at
  call void @may_throw()
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}

; The pointer is what is stored, and not where. So it may go round the end of memory.
; If `%n` is 2^62 + 1, a test of the pointer would end the loop after one round.
; HAZARD: escape
; CHECK-LABEL: @stored(
; CHECK-NOT: icmp {{[a-z]+}} ptr
define i128 @stored(ptr %a, ptr %p, i64 %n) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %rounds = phi i128 [ 0, %entry ], [ %later, %loop ]
  %later = add i128 %rounds, 1
  %at = getelementptr i32, ptr %a, i64 %i
  store ptr %at, ptr %p
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret i128 %later
}

; Each round computes the address, but only the first one uses it. So this too may go all the way
; round.
; CHECK-LABEL: @seldom(
; CHECK-NOT: icmp {{[a-z]+}} ptr
define i128 @seldom(ptr %a, i64 %n) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %first = phi i1 [ true, %entry ], [ false, %latch ]
  %rounds = phi i128 [ 0, %entry ], [ %later, %latch ]
  %later = add i128 %rounds, 1
  %at = getelementptr i32, ptr %a, i64 %i
  br i1 %first, label %access, label %latch

access:
  store i32 7, ptr %at
  br label %latch

latch:
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret i128 %later
}
