; The loop may make no trip, and then `%b` may be 0.
; CHECK-LABEL: @no_trip(
define i8 @no_trip(i8 %a, i8 %b, i8 %n) {
entry:
  br label %header

header:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %go = icmp slt i8 %i, %n
  br i1 %go, label %body, label %done

body:
  %step = udiv i8 %a, %b
  %next = add i8 %i, %step
  br label %header

done:
  ret i8 %i
}

; Each division has a test in front of it. The most negative number cannot be divided by -1.
; CHECK-LABEL: @tested(
define i8 @tested(i8 %a, i8 %b) {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %latch ]
  %least = call i8 @llvm.smin.i8(i8 %a, i8 %b)
  %usable = icmp sgt i8 %least, 0
  br i1 %usable, label %divide, label %latch

divide:
  %negated = sdiv i8 %a, -1
  %rest = urem i8 100, %b
  %both = add i8 %negated, %rest
  br label %latch

latch:
  %result = phi i8 [ %both, %divide ], [ 0, %loop ]
  br i1 %again, label %loop, label %done

done:
  ret i8 %result
}

declare i8 @llvm.smin.i8(i8, i8)
