declare i1 @again()

; Suppose that %x is 1. Then %y is 1, so %x stays 1, and the supposition holds.
; CHECK-LABEL: @steady(
; CHECK-NOT: phi
; CHECK: ret i8 1
define i8 @steady() {
entry:
  br label %loop

loop:
  %x = phi i8 [ 1, %entry ], [ %y, %loop ]
  %y = sub i8 2, %x
  %more = call i1 @again()
  br i1 %more, label %loop, label %done

done:
  ret i8 %y
}

; A NaN is one constant, though it does not equal itself. The solver must come to rest.
; HAZARD: float
; CHECK-LABEL: @not_a_number(
define double @not_a_number() {
entry:
  br label %loop
loop:
  %x = phi double [ 0x7FF8000000000000, %entry ], [ %x, %loop ]
  %more = call i1 @again()
  br i1 %more, label %loop, label %done
done:
  ret double %x
}
