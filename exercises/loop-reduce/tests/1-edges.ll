target triple = "x86_64-unknown-linux-gnu"

declare void @use(i8)

; The loop may run no times, or once. The product wraps around, and so must the sum.
; HAZARD: zero-trips, wrapping-counter
; CHECK-LABEL: @wraps(
; CHECK: phi
; CHECK-NOT: {{mul|shl}}
define void @wraps(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ult i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %far = mul i8 %i, 100
  call void @use(i8 %far)
  call void @use(i8 %i)
  %next = add i8 %i, 1
  br label %loop

done:
  ret void
}

; The last product is wanted after the loop.
; CHECK-LABEL: @last(
define i8 @last(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %far = mul i8 %i, 7
  call void @use(i8 %far)
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret i8 %far
}

; The product has flags, but the sum steps beyond it, and its step is negative.
; HAZARD: flags
; CHECK-LABEL: @flagged(
; CHECK: phi
; CHECK-NOT: {{mul|shl}}
define void @flagged() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %far = mul nsw i8 %i, -40
  call void @use(i8 %far)
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; The step needs more than 64 bits.
; HAZARD: width
; CHECK-LABEL: @widest(
define void @widest(ptr %p) {
entry:
  br label %loop

loop:
  %i = phi i128 [ 0, %entry ], [ %next, %loop ]
  %far = mul i128 %i, 85070591730234615865843651857942052867
  store volatile i128 %far, ptr %p
  %next = add i128 %i, 1
  %more = icmp ne i128 %next, 9
  br i1 %more, label %loop, label %done

done:
  ret void
}

; There are two ways back and two ways out, and a block that never runs leads in.
; HAZARD: several-exits, double-edge, unreachable
; CHECK-LABEL: @many_ways(
define i8 @many_ways(i8 %k) {
entry:
  br label %loop

dead:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ 1, %dead ], [ %next, %loop ], [ %next, %loop ], [ %next, %latch ]
  %far = mul i8 %i, 7
  %next = add i8 %i, 1
  switch i8 %i, label %latch [ i8 1, label %loop  i8 2, label %loop  i8 6, label %done ]

latch:
  call void @use(i8 %far)
  %more = icmp ne i8 %i, %k
  br i1 %more, label %loop, label %done

done:
  ret i8 %far
}

; The inner sum starts afresh in each round of the outer loop, with another step.
; CHECK-LABEL: @table(
define void @table() {
entry:
  br label %outer

outer:
  %row = phi i8 [ 1, %entry ], [ %down, %latch ]
  br label %loop

loop:
  %i = phi i8 [ 2, %outer ], [ %next, %loop ]
  %far = mul i8 %i, %row
  call void @use(i8 %far)
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 5
  br i1 %more, label %loop, label %latch

latch:
  %down = add i8 %row, 1
  %again = icmp ne i8 %down, 4
  br i1 %again, label %outer, label %done

done:
  ret void
}
