declare void @tick()

; The loop must stay, but its counter is known to end as 12.
; CHECK-LABEL: @last(
; CHECK: ret i8 12
define i8 @last() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp slt i8 %i, 10
  br i1 %more, label %body, label %done

body:
  call void @tick()
  %next = add i8 %i, 3
  br label %loop

done:
  ret i8 %i
}

; The test fails at once, so the sum is still what it started as.
; CHECK-LABEL: @never(
; CHECK: ret i8 %x
define i8 @never(i8 %x) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 5, %entry ], [ %next, %body ]
  %sum = phi i8 [ %x, %entry ], [ %total, %body ]
  %more = icmp slt i8 %i, 5
  br i1 %more, label %body, label %done

body:
  call void @tick()
  %total = add i8 %sum, 7
  %next = add i8 %i, 1
  br label %loop

done:
  ret i8 %sum
}

; The body runs once, and the loop never goes back.
; CHECK-LABEL: @once(
; CHECK: ret i8 47
define i8 @once() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i8 [ 40, %entry ], [ %total, %loop ]
  call void @tick()
  %total = add i8 %sum, 7
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 1
  br i1 %more, label %loop, label %done

done:
  ret i8 %total
}

; The count is 199, which as a signed `i8` would be negative.
; CHECK-LABEL: @wider(
; CHECK: ret i32 600
define i32 @wider() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  call void @tick()
  %total = add i32 %sum, 3
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, -56
  br i1 %more, label %loop, label %done

done:
  ret i32 %total
}
