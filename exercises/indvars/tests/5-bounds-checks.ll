declare void @use(i32)

; The counter stays from 0 to 10, so one test always holds and the other never does.
; CHECK-LABEL: @checked(
; CHECK: call void @use
; CHECK-NOT: icmp
define void @checked() {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %more = icmp slt i32 %i, 10
  br i1 %more, label %body, label %done

body:
  call void @use(i32 %i)
  %inside = icmp ult i32 %i, 16
  %negative = icmp slt i32 %i, 0
  %a = select i1 %inside, i32 1, i32 2
  %b = select i1 %negative, i32 3, i32 %a
  call void @use(i32 %b)
  %next = add nsw i32 %i, 1
  br label %loop

done:
  ret void
}

; This test holds in some rounds and not in others.
; CHECK-LABEL: @halfway(
define void @halfway() {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %more = icmp slt i32 %i, 10
  br i1 %more, label %body, label %done

body:
  %early = icmp ult i32 %i, 5
  %a = zext i1 %early to i32
  call void @use(i32 %a)
  %next = add nsw i32 %i, 1
  br label %loop

done:
  ret void
}
