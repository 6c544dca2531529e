declare void @use(i32)

; `i * i < 10000` holds until `%i` is 100.
; CHECK-LABEL: @root(
; CHECK-NOT: mul
; CHECK: icmp {{.*(99|100)}}
define void @root() {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %square = mul nsw i32 %i, %i
  %more = icmp slt i32 %square, 10000
  br i1 %more, label %body, label %done

body:
  call void @use(i32 %i)
  %next = add nsw i32 %i, 1
  br label %loop

done:
  ret void
}

; This branch leaves when its test is true, and the counter does not start at 0.
; CHECK-LABEL: @leaves(
; CHECK-NOT: mul
define void @leaves() {
entry:
  br label %loop

loop:
  %i = phi i32 [ 2, %entry ], [ %next, %loop ]
  call void @use(i32 %i)
  %next = add i32 %i, 1
  %square = mul i32 %next, %next
  %over = icmp ugt i32 %square, 50
  br i1 %over, label %done, label %loop

done:
  ret void
}
