define internal i8 @first(ptr %p) memory(argmem: read) willreturn nounwind {
  %byte = load i8, ptr %p
  ret i8 %byte
}

; The loop writes what the call reads.
; CHECK-LABEL: @changed(
define i8 @changed(ptr %p, ptr %q) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %seen = call i8 @first(ptr %p)
  store i8 %i, ptr %q
  %next = add i8 %i, 1
  %go = icmp ult i8 %next, 3
  br i1 %go, label %loop, label %done

done:
  ret i8 %seen
}

declare void @edit()

; So may another call.
; CHECK-LABEL: @changed_by_call(
define i8 @changed_by_call(ptr %p) {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %seen = call i8 @first(ptr %p)
  call void @edit()
  br i1 %again, label %loop, label %done

done:
  ret i8 %seen
}

; A call that writes nothing can still trap, so it stays behind its test.
; CHECK-LABEL: @no_trip(
define i8 @no_trip(ptr %p, i8 %n) {
entry:
  br label %header

header:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %go = icmp slt i8 %i, %n
  br i1 %go, label %body, label %done

body:
  %step = call i8 @first(ptr %p)
  %next = add i8 %i, %step
  br label %header

done:
  ret i8 %i
}
