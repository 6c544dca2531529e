declare i1 @again()

; The condition varies, but both values are 3.
; CHECK-LABEL: @either_way(
; CHECK: ret i8 3
define i8 @either_way() {
entry:
  br label %loop

loop:
  %x = phi i8 [ 3, %entry ], [ %y, %loop ]
  %more = call i1 @again()
  %y = select i1 %more, i8 %x, i8 3
  br i1 %more, label %loop, label %done

done:
  ret i8 %y
}

; Here they differ.
; CHECK-LABEL: @depends(
define i8 @depends(i1 %which) {
  %n = select i1 %which, i8 3, i8 4
  ret i8 %n
}

; A known condition picks one value, and the other may vary.
; CHECK-LABEL: @picked(
; CHECK: ret i8 3
define i8 @picked(i8 %x) {
  %yes = icmp eq i8 1, 1
  %n = select i1 %yes, i8 3, i8 %x
  ret i8 %n
}

; A value that varies may be picked, on either side.
; CHECK-LABEL: @one_varies(
define i8 @one_varies(i1 %which, i8 %x) {
  %a = select i1 %which, i8 3, i8 %x
  %b = select i1 %which, i8 %x, i8 4
  %c = select i1 false, i8 5, i8 %x
  %some = add i8 %a, %b
  %all = add i8 %some, %c
  ret i8 %all
}
