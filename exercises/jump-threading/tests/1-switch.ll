declare void @work(i8)

; Each way in picks a case.
; CHECK-LABEL: @dispatch(
; CHECK-NOT: switch
define i8 @dispatch(i1 %which) {
entry:
  br i1 %which, label %other, label %join

other:
  call void @work(i8 0)
  br label %join

join:
  %state = phi i8 [ 1, %entry ], [ 7, %other ]
  switch i8 %state, label %rest [
    i8 1, label %one
  ]

one:
  ret i8 10

rest:
  ret i8 20
}

; The keys differ only above bit 63. Two cases lead to %join, and two from there to %done.
; HAZARD: width, double-edge
; CHECK-LABEL: @wide_key(
define i8 @wide_key(i2 %which) {
entry:
  switch i2 %which, label %other [
    i2 0, label %join
    i2 1, label %join
  ]

other:
  call void @work(i8 0)
  br label %join

join:
  %key = phi i128 [ 18446744073709551617, %entry ], [ 18446744073709551617, %entry ], [ 1, %other ]
  %tag = phi i8 [ 3, %entry ], [ 3, %entry ], [ 4, %other ]
  switch i128 %key, label %rest [
    i128 2, label %done
    i128 1, label %rest
    i128 18446744073709551617, label %done
  ]

rest:
  br label %done

done:
  %result = phi i8 [ %tag, %join ], [ %tag, %join ], [ 0, %rest ]
  ret i8 %result
}
