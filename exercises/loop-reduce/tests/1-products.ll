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

; Every innermost loop is reduced.
; CHECK-LABEL: @in_a_row(
; CHECK: phi
; CHECK-NOT: {{mul|shl}}
define void @in_a_row() {
entry:
  br label %first

first:
  %i = phi i32 [ 0, %entry ], [ %next, %first ]
  %far = mul i32 %i, 500
  call void @use(i32 %far)
  %next = add i32 %i, 1
  %more = icmp ne i32 %next, 3
  br i1 %more, label %first, label %second

second:
  %k = phi i32 [ 0, %first ], [ %on, %second ]
  %further = mul i32 %k, 700
  call void @use(i32 %further)
  %on = add i32 %k, 1
  %again = icmp ne i32 %on, 3
  br i1 %again, label %second, label %done

done:
  ret void
}

; The product leads to other steady values, and is also wanted for itself.
; CHECK-LABEL: @also_wanted(
; CHECK: phi
; CHECK-NOT: {{mul|shl}}
define void @also_wanted() {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %far = mul i32 %i, 500
  %a = add i32 %far, 7
  call void @use(i32 %far)
  %b = add i32 %far, %a
  call void @use(i32 %b)
  %next = add i32 %i, 1
  %more = icmp ne i32 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}
