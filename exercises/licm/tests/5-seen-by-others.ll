; `%total` may point into the array, and then the other load must see each store.
; CHECK-LABEL: @overlapping(
define void @overlapping(ptr %total, ptr %a) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %old = load i8, ptr %total
  %new = add i8 %old, 1
  store i8 %new, ptr %total
  %at = getelementptr i8, ptr %a, i8 %i
  %item = load i8, ptr %at
  %step = and i8 %item, 1
  %odd = add i8 %i, %step
  %next = add i8 %odd, 1
  %go = icmp slt i8 %next, 12
  br i1 %go, label %loop, label %done

done:
  ret void
}

; One byte of the place is also read by itself.
; CHECK-LABEL: @part(
define i8 @part(ptr %p) {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %old = load i16, ptr %p
  %new = add i16 %old, 1
  store i16 %new, ptr %p
  %low = load i8, ptr %p
  br i1 %again, label %loop, label %done

done:
  ret i8 %low
}

declare void @report() memory(read, inaccessiblemem: readwrite) willreturn nounwind

; The call may look at the counter.
; CHECK-LABEL: @watched(
define void @watched(ptr %counter) {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %old = load i8, ptr %counter
  %new = add i8 %old, 1
  store i8 %new, ptr %counter
  call void @report()
  br i1 %again, label %loop, label %done

done:
  ret void
}

declare void @check(i8) memory(inaccessiblemem: readwrite)

; `@check` does not look at the counter, but may not come back. By then the store must be done.
; CHECK-LABEL: @cut_short(
; CHECK: store
; CHECK: call void @check
define void @cut_short(ptr %counter) {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %old = load i8, ptr %counter
  %new = add i8 %old, 1
  store i8 %new, ptr %counter
  call void @check(i8 %new)
  br i1 %again, label %loop, label %done

done:
  ret void
}
