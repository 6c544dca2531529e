declare void @show(i32)

; Neither arm runs before the other, so each needs a product. But neither needs two.
; CHECK-LABEL: @arms(
; CHECK: mul
; CHECK-NOT: mul
; CHECK: ret
; CHECK: mul
; CHECK-NOT: mul
define i32 @arms(i32 %a, i32 %b, i1 %c) {
entry:
  br i1 %c, label %left, label %right

left:
  %l1 = mul i32 %a, %b
  call void @show(i32 %l1)
  %l2 = mul i32 %a, %b
  ret i32 %l2

right:
  %r1 = mul i32 %a, %b
  call void @show(i32 %r1)
  %r2 = mul i32 %a, %b
  ret i32 %r2
}

; The join can be reached without the first division, which cannot move up either: `%b` may be 0.
; HAZARD: trap
; CHECK-LABEL: @one_arm(
define i4 @one_arm(i4 %b, i1 %c, i1 %d) {
entry:
  br i1 %c, label %then, label %join

then:
  %first = udiv i4 7, %b
  br label %join

join:
  %early = phi i4 [ %first, %then ], [ 0, %entry ]
  br i1 %d, label %again, label %done

again:
  %second = udiv i4 7, %b
  ret i4 %second

done:
  ret i4 %early
}

; In a cycle with two ways in, neither block is sure to run first. One that never runs leads
; nothing.
; HAZARD: irreducible, unreachable
; CHECK-LABEL: @two_ways_in(
define i4 @two_ways_in(i4 %a, i1 %c) {
entry:
  br i1 %c, label %left, label %right

dead:
  %self = mul i4 %self, 3
  %never = mul i4 %a, 3
  br label %left

left:
  %l = mul i4 %a, 3
  br label %right

right:
  %last = phi i4 [ 0, %entry ], [ %l, %left ]
  %r = mul i4 %a, 3
  %same = icmp eq i4 %last, %r
  br i1 %same, label %done, label %left

done:
  ret i4 %r
}
