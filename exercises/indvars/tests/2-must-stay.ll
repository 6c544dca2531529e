; This never ends if `%n` is odd, and has made no promise.
; CHECK-LABEL: @may_spin(
; CHECK: br i1
define void @may_spin(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ne i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 2
  br label %loop

done:
  ret void
}

; The outer loop is counted, but the inner one may never end.
; CHECK-LABEL: @inner_spins(
; CHECK: br i1
define void @inner_spins(i8 %n) {
entry:
  br label %outer

outer:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  br label %inner

inner:
  %k = phi i8 [ %n, %outer ], [ %on, %inner ]
  %on = add i8 %k, 2
  %again = icmp ne i8 %on, 0
  br i1 %again, label %inner, label %latch

latch:
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 3
  br i1 %more, label %outer, label %done

done:
  ret void
}

; A power has no closed form here, so the loop is still needed.
; CHECK-LABEL: @power(
define i8 @power(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %sum = phi i8 [ 1, %entry ], [ %total, %body ]
  %more = icmp ult i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %total = mul i8 %sum, 3
  %next = add i8 %i, 1
  br label %loop

done:
  ret i8 %sum
}

; The result tells which exit was taken.
; CHECK-LABEL: @which(
define i8 @which(i8 %a) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %hit = icmp eq i8 %i, %a
  br i1 %hit, label %done, label %latch

latch:
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 10
  br i1 %more, label %loop, label %done

done:
  %found = phi i8 [ 1, %loop ], [ 0, %latch ]
  ret i8 %found
}
