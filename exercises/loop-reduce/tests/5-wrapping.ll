target triple = "x86_64-unknown-linux-gnu"

declare void @use(i8)

; This sum is 0 again after 4 rounds, so it cannot tell the 4th from the 8th.
; HAZARD: wrapping-counter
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

; The count is 4, and four steps of 64 are just one too many for an `i8`.
; CHECK-LABEL: @one_lap(
define void @one_lap() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %far = mul i8 %i, 64
  call void @use(i8 %far)
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 5
  br i1 %more, label %loop, label %done

done:
  ret void
}

; The way must fit the type of the sum, and not that of the counter.
; HAZARD: width
; CHECK-LABEL: @narrow_sum(
define void @narrow_sum() {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %low = trunc i32 %i to i8
  %far = mul i8 %low, 64
  call void @use(i8 %far)
  %next = add i32 %i, 1
  %more = icmp ne i32 %next, 7
  br i1 %more, label %loop, label %done

done:
  ret void
}

; The step times the count is 2^128, which overflows in Rust too.
; HAZARD: width
; CHECK-LABEL: @huge_lap(
define void @huge_lap(ptr %p) {
entry:
  br label %loop

loop:
  %i = phi i128 [ 0, %entry ], [ %next, %loop ]
  %far = mul i128 %i, 85070591730234615865843651857942052864
  store volatile i128 %far, ptr %p
  %next = add i128 %i, 1
  %more = icmp ne i128 %next, 5
  br i1 %more, label %loop, label %done

done:
  ret void
}

; The count is 1 or 5, and it is the larger that matters.
; CHECK-LABEL: @some_laps(
define void @some_laps(i1 %long) {
entry:
  %extra = zext i1 %long to i8
  %four = shl i8 %extra, 2
  %n = add i8 %four, 2
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %far = mul i8 %i, 64
  call void @use(i8 %far)
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}

; The step may be 0, and then the sum tells no round from another.
; CHECK-LABEL: @any_step(
define void @any_step(i8 %k) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %far = mul i8 %i, %k
  call void @use(i8 %far)
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 2
  br i1 %more, label %loop, label %done

done:
  ret void
}

; The counter is wanted after the loop, which has no count for that exit.
; CHECK-LABEL: @wanted_later(
define i8 @wanted_later(i8 %k) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %far = mul i8 %i, 5
  %hit = icmp ugt i8 %far, %k
  br i1 %hit, label %done, label %latch

latch:
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 8
  br i1 %more, label %loop, label %done

done:
  ret i8 %i
}

; The test is of the product itself, so its sum is no counter to retire.
; CHECK-LABEL: @tests_the_sum(
define void @tests_the_sum() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  call void @use(i8 1)
  %far = mul i8 %i, 5
  %next = add i8 %i, 1
  %more = icmp ult i8 %far, 30
  br i1 %more, label %loop, label %done

done:
  ret void
}

; One sum may take over from another, which is then gone.
; CHECK-LABEL: @takes_over(
define void @takes_over() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  call void @use(i8 1)
  %near = mul i8 %i, 3
  %unused = xor i8 %near, 1
  %far = mul i8 %i, 5
  %next = add i8 %i, 1
  %more = icmp ult i8 %far, 30
  br i1 %more, label %loop, label %done

done:
  ret void
}

; Only the old test reads the bound, but the new one needs it too.
; CHECK-LABEL: @computed_bound(
define void @computed_bound(i8 %m) {
entry:
  %n = and i8 %m, 7
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %far = mul i8 %i, 5
  call void @use(i8 %far)
  %next = add i8 %i, 1
  %more = icmp ne i8 %i, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}

; The load cancels out of the test, but is volatile, and must not go with the counter.
; HAZARD: volatile
; CHECK-LABEL: @cancels(
define void @cancels(ptr %p) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %far = mul i8 %i, 5
  call void @use(i8 %far)
  %x = load volatile i8, ptr %p
  %zero = sub i8 %x, %x
  %next = add i8 %i, 1
  %same = add i8 %next, %zero
  %more = icmp ne i8 %same, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; This loop has no other way out. But its sum is no address, so it may still come round again.
; CHECK-LABEL: @only_way(
define i8 @only_way() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %hash = phi i8 [ 0, %entry ], [ %mixed, %loop ]
  %far = mul i8 %i, 64
  %twice = add i8 %hash, %hash
  %both = xor i8 %twice, %far
  %mixed = or i8 %both, 1
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 7
  br i1 %more, label %loop, label %done

done:
  ret i8 %mixed
}
