; BEYOND-LLVM: it keeps a counter beside the pointer in these loops.

target triple = "riscv64-unknown-linux-gnu"

; The counter only ends the loop, which the pointer can do.
; CHECK-LABEL: @fill(
; CHECK-NOT: {{phi.*[[:space:]].*phi}}
define void @fill(ptr %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 7, ptr %at
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, 8
  br i1 %more, label %loop, label %done

done:
  ret void
}

; The test is at the top, leaves when it is true, and may do so at once.
; CHECK-LABEL: @some(
; CHECK-NOT: {{phi.*[[:space:]].*phi}}
define void @some(ptr %a, i4 %n) {
entry:
  %end = zext i4 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %over = icmp uge i64 %i, %end
  br i1 %over, label %done, label %body

body:
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 7, ptr %at
  %next = add i64 %i, 1
  br label %loop

done:
  ret void
}
