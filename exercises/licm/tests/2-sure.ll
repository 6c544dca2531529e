; The loop is sure to divide, so it may as well do so first. That goes for what follows an `if` too.
; CHECK-LABEL: @after_if(
; CHECK: phi
; CHECK-NOT: udiv
define void @after_if(ptr %p, i8 %a, i8 %b, i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %odd = trunc i8 %i to i1
  br i1 %odd, label %then, label %latch

then:
  store i8 %i, ptr %p
  br label %latch

latch:
  %step = udiv i8 %a, %b
  %next = add i8 %i, %step
  %go = icmp slt i8 %next, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; Dividing by 10 cannot trap, so it leaves although the loop may make no trip.
; CHECK-LABEL: @by_ten(
; CHECK: phi
; CHECK-NOT: sdiv
define i8 @by_ten(i8 %a, i8 %n) {
entry:
  br label %header

header:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %go = icmp slt i8 %i, %n
  br i1 %go, label %body, label %done

body:
  %step = sdiv i8 %a, 10
  %next = add i8 %i, %step
  br label %header

done:
  ret i8 %i
}

declare void @show(i4)

; What comes before a call or a way out is still sure to run.
; CHECK-LABEL: @before_call(
; CHECK: phi
; CHECK-NOT: urem
define void @before_call(i4 %b) {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %share = urem i4 7, %b
  call void @show(i4 %share)
  br i1 %again, label %loop, label %done

done:
  ret void
}
