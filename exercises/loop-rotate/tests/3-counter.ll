; A `for` loop, which may make no trip, one, or many.
; CHECK-LABEL: @sum(
; CHECK: icmp
; CHECK: mul
; CHECK: icmp
define i8 @sum(i8 %n) {
entry:
  br label %header

header:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %sum = phi i8 [ 7, %entry ], [ %more, %body ]
  %go = icmp slt i8 %i, %n
  br i1 %go, label %body, label %done

body:
  %square = mul i8 %i, %i
  %more = add i8 %sum, %square
  %next = add nsw i8 %i, 1
  br label %header

done:
  ret i8 %sum
}

; This counter wraps around on its way to the limit.
; CHECK-LABEL: @wraps(
; CHECK: icmp
; CHECK: xor
; CHECK: icmp
define i8 @wraps(i8 %to) {
entry:
  br label %header

header:
  %i = phi i8 [ -6, %entry ], [ %next, %body ]
  %mix = phi i8 [ 0, %entry ], [ %mixed, %body ]
  %go = icmp ne i8 %i, %to
  br i1 %go, label %body, label %done

body:
  %mixed = xor i8 %mix, %i
  %next = add i8 %i, 3
  br label %header

done:
  ret i8 %mix
}
