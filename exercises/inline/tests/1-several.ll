define i8 @minus(i8 %a, i8 %b) {
  %difference = sub i8 %a, %b
  ret i8 %difference
}

; Each call gets a copy of its own, and one call's result is the next one's argument.
; CHECK-LABEL: @nested(
; CHECK-NOT: call
define i8 @nested(i8 %a, i8 %b) {
  %one = call i8 @minus(i8 %b, i8 %a)
  %two = call i8 @minus(i8 %one, i8 3)
  %three = call i8 @minus(i8 %two, i8 %one)
  ret i8 %three
}

; The call is in a loop of one block, whose phi must follow the end of that block.
; CHECK-LABEL: @countdown(
; CHECK-NOT: call
define i8 @countdown(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ %n, %entry ], [ %next, %loop ]
  %next = call i8 @minus(i8 %i, i8 3)
  %more = icmp ugt i8 %next, 9
  br i1 %more, label %loop, label %done

done:
  ret i8 %next
}

; CHECK-LABEL: define {{.*}}@tangled(
define i8 @tangled(i8 %x, i1 %which) {
entry:
  br i1 %which, label %left, label %right

dead:
  %itself = add i8 %itself, 1
  br i1 %which, label %left, label %gone

gone:
  ret i8 %itself

left:
  %a = phi i8 [ %x, %entry ], [ %itself, %dead ], [ %half, %right ]
  br label %right

right:
  %b = phi i8 [ 40, %entry ], [ %a, %left ]
  %half = lshr i8 %b, 1
  %more = icmp ugt i8 %half, 9
  br i1 %more, label %left, label %done

done:
  ret i8 %half
}

; The callee has a cycle with two ways in, and blocks that never run. After the call, two edges lead
; to one phi.
; HAZARD: irreducible, unreachable, double-edge
; CHECK-LABEL: define {{.*}}@odd_shapes(
; CHECK-NOT: call
define i8 @odd_shapes(i8 %x, i1 %which) {
entry:
  %small = call i8 @tangled(i8 %x, i1 %which)
  switch i8 %small, label %other [
    i8 5, label %join
    i8 6, label %join
  ]

other:
  br label %join

join:
  %result = phi i8 [ %x, %entry ], [ %x, %entry ], [ %small, %other ]
  ret i8 %result
}

; CHECK-LABEL: define {{.*}}@same(
define i8 @same(i8 %x) {
  ret i8 %x
}

; In a block that never runs, a call may be its own argument, or use a call that comes after it.
; HAZARD: unreachable
; CHECK-LABEL: define {{.*}}@never_called(
define i8 @never_called(i8 %x) {
entry:
  ret i8 %x

dead:
  %itself = call i8 @same(i8 %itself)
  %early = call i8 @minus(i8 %late, i8 %itself)
  %late = call i8 @minus(i8 %early, i8 1)
  ret i8 %late
}
