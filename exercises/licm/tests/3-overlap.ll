; `%factor` may point into the array, and then a store changes it.
; CHECK-LABEL: @overlapping(
define void @overlapping(ptr %a, ptr %factor) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %by = load i8, ptr %factor
  %value = add i8 %by, 1
  %at = getelementptr i8, ptr %a, i8 %i
  store i8 %value, ptr %at
  %next = add i8 %i, 1
  %go = icmp slt i8 %next, 12
  br i1 %go, label %loop, label %done

done:
  ret void
}

declare void @show(i8)

; The call may write what `%p` points at.
; CHECK-LABEL: @across_call(
define void @across_call(ptr %p) {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %value = load i8, ptr %p
  call void @show(i8 %value)
  br i1 %again, label %loop, label %done

done:
  ret void
}
