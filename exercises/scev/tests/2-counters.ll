; A counter, and what is computed from it.
; CHECK-LABEL: @scaled:
; CHECK-NOT: %i = unknown
; CHECK-NOT: %next = unknown
; CHECK-NOT: %far = unknown
define void @scaled(i8 %a) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %big = mul i8 %i, 5
  %far = add i8 %big, %a
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; The step may be any invariant, and may be subtracted.
; CHECK-LABEL: @falling:
; CHECK-NOT: %k = unknown
; CHECK-NOT: %lower = unknown
define void @falling(i8 %a, i8 %b) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %k = phi i8 [ %a, %entry ], [ %lower, %loop ]
  %lower = sub i8 %k, %b
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; A pointer steps in bytes.
; CHECK-LABEL: @walk:
; CHECK-NOT: %at = unknown
; CHECK-NOT: %after = unknown
define void @walk(ptr %p) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %at = phi ptr [ %p, %entry ], [ %after, %loop ]
  %after = getelementptr i32, ptr %at, i64 1
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; Only integers and pointers have formulas.
; HAZARD: vector
; CHECK-LABEL: @lanes:
define void @lanes(<2 x i8> %a, <2 x ptr> %p) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %k = phi <2 x i8> [ %a, %entry ], [ %up, %loop ]
  %x = phi float [ 0.0, %entry ], [ %y, %loop ]
  %up = add <2 x i8> %k, <i8 1, i8 2>
  %at = getelementptr i32, <2 x ptr> %p, <2 x i8> %k
  %y = fadd float %x, 1.0
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; A block that never runs is no way into the loop.
; HAZARD: unreachable
; CHECK-LABEL: @dead_entry:
; CHECK-NOT: %i = unknown
define void @dead_entry() {
entry:
  br label %loop

dead:
  %self = add i8 %self, 1
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %self, %dead ], [ %next, %loop ]
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}
