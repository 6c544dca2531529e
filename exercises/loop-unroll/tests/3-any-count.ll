; Every count is tried: none, one, and those that are no multiple of the factor.
; CHECK-LABEL: @powers(
; CHECK-COUNT-3: mul
define i8 @powers(i8 %n) {
entry:
  %any = icmp sgt i8 %n, 0
  br i1 %any, label %loop, label %done

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %x = phi i8 [ 1, %entry ], [ %tripled, %loop ]
  %tripled = mul i8 %x, 3
  %next = add nsw i8 %i, 1
  %go = icmp slt i8 %next, %n
  br i1 %go, label %loop, label %done

done:
  %result = phi i8 [ 1, %entry ], [ %tripled, %loop ]
  ret i8 %result
}
