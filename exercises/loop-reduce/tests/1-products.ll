target triple = "x86_64-unknown-linux-gnu"

declare void @use(i32)

; `i * 500` grows by 500 in each round.
; CHECK-LABEL: @scaled(
; CHECK: phi
; CHECK-NOT: {{mul|shl}}
define void @scaled() {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %far = mul nsw i32 %i, 500
  call void @use(i32 %far)
  %next = add nsw i32 %i, 1
  %more = icmp slt i32 %next, 10
  br i1 %more, label %loop, label %done

done:
  ret void
}

; The start and the step may be any invariants.
; CHECK-LABEL: @general(
; CHECK: phi
; CHECK-NOT: {{mul|shl}}
define void @general(i32 %from, i32 %k) {
entry:
  %end = add i32 %from, 8
  br label %loop

loop:
  %i = phi i32 [ %from, %entry ], [ %next, %loop ]
  %far = mul i32 %i, %k
  %further = add i32 %far, 7
  call void @use(i32 %further)
  %next = add i32 %i, 2
  %more = icmp ne i32 %next, %end
  br i1 %more, label %loop, label %done

done:
  ret void
}
