; CHECK-LABEL: @one_value(
; CHECK: ret i8 %x
define i8 @one_value(i8 %x, i1 %c) {
entry:
  br label %loop

loop:
  %r = phi i8 [ %x, %entry ], [ %r, %loop ]
  br i1 %c, label %loop, label %done

done:
  ret i8 %r
}

; CHECK-LABEL: @branch_on_not(
; CHECK: br i1 %c, label %no, label %yes
define i8 @branch_on_not(i1 %c) {
entry:
  %n = xor i1 %c, true
  br i1 %n, label %yes, label %no

yes:
  br label %no

no:
  %r = phi i8 [ 1, %yes ], [ 2, %entry ]
  ret i8 %r
}

; CHECK-LABEL: @known_condition(
; CHECK-NEXT: ret i8 %y
define i8 @known_condition(i8 %x, i8 %y) {
  %r = select i1 false, i8 %x, i8 %y
  ret i8 %r
}

; CHECK-LABEL: @same_arms(
; CHECK-NEXT: ret i8 %x
define i8 @same_arms(i1 %c, i8 %x) {
  %r = select i1 %c, i8 %x, i8 %x
  ret i8 %r
}

; CHECK-LABEL: @poison_arms(
; CHECK-NEXT: ret i8 %x
define i8 @poison_arms(i1 %c, i1 %d, i8 %x) {
  %a = select i1 %c, i8 poison, i8 %x
  %r = select i1 %d, i8 %a, i8 poison
  ret i8 %r
}

; CHECK-LABEL: @select_on_not(
; CHECK-NEXT: %r = select i1 %c, i8 7, i8 %x
define i8 @select_on_not(i1 %c, i8 %x) {
  %n = xor i1 %c, true
  %r = select i1 %n, i8 %x, i8 7
  ret i8 %r
}

; CHECK-LABEL: @asked_twice(
; CHECK-NEXT: %r = select i1 %c, i8 %x, i8 7
define i8 @asked_twice(i1 %c, i8 %x) {
  %a = select i1 %c, i8 %x, i8 5
  %r = select i1 %c, i8 %a, i8 7
  ret i8 %r
}

; CHECK-LABEL: @one_or_zero(
; CHECK-NEXT: %r = zext i1 %c
define i8 @one_or_zero(i1 %c) {
  %r = select i1 %c, i8 1, i8 0
  ret i8 %r
}

; CHECK-LABEL: @zero_or_all(
; CHECK-NEXT: xor i1 %c, true
; CHECK-NEXT: %r = sext
define i8 @zero_or_all(i1 %c) {
  %r = select i1 %c, i8 0, i8 -1
  ret i8 %r
}

; CHECK-LABEL: @and_hides_poison(
; CHECK-NEXT: %r = select
define i1 @and_hides_poison(i1 %c, i1 %d) {
  %r = select i1 %c, i1 %d, i1 false
  ret i1 %r
}

; CHECK-LABEL: @digit(
; CHECK-NEXT: add i8 %x, -48
; CHECK-NEXT: %r = icmp ult i8 {{.*}}, 10
define i1 @digit(i8 %x) {
  %a = icmp sge i8 %x, 48
  %b = icmp sle i8 %x, 57
  %r = select i1 %a, i1 %b, i1 false
  ret i1 %r
}

; CHECK-LABEL: @no_digit(
; CHECK-NEXT: add i8 %x, -48
; CHECK-NEXT: %r = icmp ugt i8 {{.*}}, 9
define i1 @no_digit(i8 %x) {
  %a = icmp ugt i8 %x, 57
  %b = icmp ult i8 %x, 48
  %r = select i1 %a, i1 true, i1 %b
  ret i1 %r
}

; CHECK-LABEL: @if_equal(
; CHECK-NEXT: ret i8 %x
define i8 @if_equal(i8 %x) {
  %a = icmp eq i8 %x, 3
  %r = select i1 %a, i8 3, i8 %x
  ret i8 %r
}

; CHECK-LABEL: @abs(
; CHECK-NEXT: @llvm.abs.i8(i8 %x, i1 true)
define i8 @abs(i8 %x) {
  %a = icmp slt i8 %x, 0
  %n = sub nsw i8 0, %x
  %r = select i1 %a, i8 %n, i8 %x
  ret i8 %r
}

; CHECK-LABEL: @at_least(
; CHECK-NEXT: @llvm.smax.i8(i8 %x, i8 5)
define i8 @at_least(i8 %x) {
  %a = icmp sgt i8 %x, 4
  %r = select i1 %a, i8 %x, i8 5
  ret i8 %r
}

; CHECK-LABEL: @at_most(
; CHECK-NEXT: @llvm.umin.i8(i8 %x, i8 5)
define i8 @at_most(i8 %x) {
  %a = icmp ugt i8 %x, 4
  %r = select i1 %a, i8 5, i8 %x
  ret i8 %r
}

; CHECK-LABEL: @never_runs(
; CHECK: %a = add i8 %a, 1
define i8 @never_runs(i8 %x) {
entry:
  ret i8 %x

dead:
  %a = add i8 %a, 1
  br label %dead
}

; CHECK-LABEL: @twin_phis(
; CHECK-COUNT-2: = phi
; CHECK-NOT: = phi
define i8 @twin_phis(i1 %c, i8 %x, i8 %y) {
entry:
  br i1 %c, label %arm, label %join
arm:
  br label %join
join:
  %a = phi i8 [ %x, %entry ], [ %y, %arm ]
  %other = phi i8 [ %y, %entry ], [ %x, %arm ]
  %b = phi i8 [ %x, %entry ], [ %y, %arm ]
  %difference = sub i8 %a, %other
  %r = xor i8 %difference, %b
  ret i8 %r
}

; CHECK-LABEL: @two_branches(
; CHECK: icmp ult i8 {{.*}}, 26
; CHECK-NOT: icmp
define i8 @two_branches(i8 %x) {
entry:
  %from_a = icmp sgt i8 %x, 96
  br i1 %from_a, label %second, label %done
second:
  %past_z = icmp sgt i8 %x, 122
  br i1 %past_z, label %done, label %letter
letter:
  br label %done
done:
  %r = phi i8 [ 0, %entry ], [ 0, %second ], [ 1, %letter ]
  ret i8 %r
}

; CHECK-LABEL: @clamped(
; CHECK: @llvm.smin.i8(i8 %raised, i8 20)
define i8 @clamped(i8 %x) {
  %is_high = icmp sgt i8 %x, 20
  %raised = call i8 @llvm.smax.i8(i8 %x, i8 19)
  %r = select i1 %is_high, i8 20, i8 %raised
  ret i8 %r
}
