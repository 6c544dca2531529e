; The counter goes 250, 253, 0, 3, and wraps around on its way to 6.
; CHECK-LABEL: @wraps(
; CHECK-NOT: br i1
define i8 @wraps(i8 %seed) {
entry:
  br label %loop

loop:
  %i = phi i8 [ -6, %entry ], [ %next, %loop ]
  %x = phi i8 [ %seed, %entry ], [ %tripled, %loop ]
  %tripled = mul i8 %x, 3
  %next = add i8 %i, 3
  %met = icmp eq i8 %next, 6
  br i1 %met, label %done, label %loop

done:
  ret i8 %tripled
}
