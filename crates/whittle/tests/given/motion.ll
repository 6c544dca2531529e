define i8 @read(ptr %p) nounwind memory(read) {
  %x = load i8, ptr %p
  ret i8 %x
}

; CHECK-LABEL: @same_call(
; CHECK: call
; CHECK: loop:
define i8 @same_call(ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %x = call i8 @read(ptr %p)
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 3
  br i1 %more, label %loop, label %done
done:
  ret i8 %x
}

; CHECK-LABEL: @other_call(
; CHECK: loop:
; CHECK: call
define i8 @other_call(ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %x = call i8 @read(ptr %p)
  store i8 %i, ptr %p
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 3
  br i1 %more, label %loop, label %done
done:
  ret i8 %x
}

; CHECK-LABEL: @needed_late(
; CHECK: done:
; CHECK: load
; CHECK-NEXT: mul
define i8 @needed_late(ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  store i8 %i, ptr %p
  %x = load i8, ptr %p
  %y = mul i8 %x, %i
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 3
  br i1 %more, label %loop, label %done
done:
  ret i8 %y
}

; CHECK-LABEL: @overwritten(
; CHECK: load
; CHECK: done:
define i8 @overwritten(ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %x = load i8, ptr %p
  store i8 %i, ptr %p
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 3
  br i1 %more, label %loop, label %done
done:
  ret i8 %x
}
