; Both arms give 12, so it does not matter which one runs.
; CHECK-LABEL: @agree(
; CHECK-NOT: phi
; CHECK: ret i32 13
define i32 @agree(i1 %which) {
entry:
  br i1 %which, label %left, label %right

left:
  %a = mul i32 3, 4
  br label %join

right:
  %b = add i32 6, 6
  br label %join

join:
  %either = phi i32 [ %a, %left ], [ %b, %right ]
  %result = add i32 %either, 1
  ret i32 %result
}

; A constant need not be an integer.
; CHECK-LABEL: @real(
; CHECK-NOT: phi
; CHECK: ret double 2.5
define double @real(i1 %which) {
entry:
  br i1 %which, label %other, label %join
other:
  br label %join
join:
  %either = phi double [ 2.5, %entry ], [ 2.5, %other ]
  ret double %either
}
