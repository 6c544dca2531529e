declare void @work(i8)

; %found only remembers which way control came. Each way can go straight to its own ending.
; CHECK-LABEL: @flag(
; CHECK: br i1
; CHECK-NOT: br i1
define i8 @flag(i1 %which) {
entry:
  br i1 %which, label %hit, label %join

hit:
  call void @work(i8 1)
  br label %join

join:
  %found = phi i1 [ true, %hit ], [ false, %entry ]
  br i1 %found, label %yes, label %no

yes:
  ret i8 1

no:
  ret i8 0
}

; Only one operand of the comparison is known, and that is not enough.
; CHECK-LABEL: @half_known(
define i8 @half_known(i1 %which, i2 %x) {
entry:
  br i1 %which, label %other, label %join

other:
  br label %join

join:
  %n = phi i2 [ 0, %entry ], [ 1, %other ]
  %same = icmp eq i2 %n, %x
  br i1 %same, label %yes, label %no

yes:
  ret i8 1

no:
  ret i8 0
}

; Only one of the two edges of %other goes to the copy.
; CHECK-LABEL: @false_edge(
define i8 @false_edge(i1 %which, i1 %unknown) {
entry:
  br i1 %which, label %other, label %join

other:
  call void @work(i8 1)
  br i1 %unknown, label %no, label %join

join:
  %found = phi i1 [ %unknown, %entry ], [ true, %other ]
  br i1 %found, label %yes, label %no

yes:
  ret i8 1

no:
  ret i8 0
}
