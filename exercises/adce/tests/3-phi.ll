; The arms are empty, and the phi has only constants. Yet the branch decides the result.
define i8 @pick(i1 %c) {
entry:
  br i1 %c, label %then, label %else

then:
  br label %join

else:
  br label %join

join:
  %value = phi i8 [ 1, %then ], [ 2, %else ]
  ret i8 %value
}

; Each edge into the phi hangs on a branch of its own.
; CHECK-LABEL: @every_edge(
define i8 @every_edge(i1 %a, i1 %b, i1 %c) {
entry:
  br i1 %a, label %left, label %right

left:
  br i1 %b, label %join, label %second

second:
  br label %join

right:
  br i1 %c, label %join, label %fourth

fourth:
  br label %join

join:
  %value = phi i8 [ 1, %left ], [ 2, %second ], [ 3, %right ], [ 4, %fourth ]
  ret i8 %value
}

; %join is live before its phi is found to be. The phi needs its edges all the same.
; CHECK-LABEL: @late_phi(
define i8 @late_phi(i1 %c, i8 %x) {
entry:
  %other = add i8 %x, 1
  br i1 %c, label %then, label %join

then:
  br label %join

join:
  %value = phi i8 [ %x, %entry ], [ %other, %then ]
  %sum = add i8 %value, 1
  ret i8 %sum
}

; Both entries are the same. If the branch goes, the phi still needs an entry for each way in.
; CHECK-LABEL: @same_entries(
define i8 @same_entries(i1 %c, i8 %x) {
entry:
  br i1 %c, label %then, label %else

then:
  br label %join

else:
  br label %join

join:
  %value = phi i8 [ %x, %then ], [ %x, %else ]
  ret i8 %value
}
