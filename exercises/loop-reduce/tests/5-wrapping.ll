target triple = "x86_64-unknown-linux-gnu"

declare void @use(i8)

; This sum is 0 again after 4 rounds, so it cannot tell the 4th from the 8th.
; CHECK-LABEL: @laps(
; CHECK: phi
; CHECK-NOT: {{mul|shl}}
define void @laps() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %far = mul i8 %i, -64
  call void @use(i8 %far)
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 8
  br i1 %more, label %loop, label %done

done:
  ret void
}

; The counter has another job, and must stay.
; CHECK-LABEL: @busy(
define void @busy() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %far = mul i8 %i, 5
  call void @use(i8 %far)
  call void @use(i8 %i)
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 8
  br i1 %more, label %loop, label %done

done:
  ret void
}
