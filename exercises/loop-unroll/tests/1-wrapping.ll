; The counter goes 250, 253, 0, 3, and wraps around on its way to 6.
; HAZARD: wrapping-counter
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

; The count is 3, which in two bits is also -1. It is an unsigned number.
; HAZARD: signedness, width
; CHECK-LABEL: @two_bits(
; CHECK-NOT: br i1
define i8 @two_bits(i8 %seed) {
entry:
  br label %loop

loop:
  %i = phi i2 [ 0, %entry ], [ %next, %loop ]
  %x = phi i8 [ %seed, %entry ], [ %tripled, %loop ]
  %tripled = mul i8 %x, 3
  %next = add i2 %i, 1
  %go = icmp ne i2 %next, 0
  br i1 %go, label %loop, label %done

done:
  ret i8 %tripled
}
