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
; HAZARD: offset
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
; HAZARD: no-return, unwind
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

; Each of these places has one access that is not plain.
; HAZARD: volatile, atomic
; CHECK-LABEL: @not_plain(
define void @not_plain(ptr noalias %p, ptr noalias %q) {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  store i8 1, ptr %p
  %x = load volatile i8, ptr %p
  store i8 2, ptr %q
  %y = load atomic i8, ptr %q acquire, align 1
  br i1 %again, label %loop, label %done

done:
  ret void
}

@pair = global i16 0

; The same bytes are stored as a number and loaded as a vector.
; HAZARD: vector
; CHECK-LABEL: @two_types(
define void @two_types() {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %old = load <2 x i8>, ptr @pair
  %first = extractelement <2 x i8> %old, i32 0
  %wide = zext i8 %first to i16
  %new = add i16 %wide, 257
  store i16 %new, ptr @pair
  br i1 %again, label %loop, label %done

done:
  ret void
}

declare void @may_jump() nounwind
declare void @keep(ptr)

; This call cannot reach the place, and cannot throw. But it may leave by `longjmp`.
; HAZARD: no-return
; CHECK-LABEL: @jumps(
; CHECK: store
; CHECK: call void @may_jump
define void @jumps(ptr noalias %counter) {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  store i8 1, ptr %counter
  call void @may_jump()
  br i1 %again, label %loop, label %done

done:
  call void @keep(ptr %counter)
  ret void
}

declare void @may_throw() memory(inaccessiblemem: readwrite) willreturn

; And this one can only throw.
; HAZARD: unwind
; CHECK-LABEL: @throws(
define void @throws() {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  store i16 1, ptr @pair
  call void @may_throw()
  br i1 %again, label %loop, label %done

done:
  ret void
}

declare i32 @setjmp(ptr) returns_twice
declare void @longjmp(ptr, i32)

; The loop leaves by `longjmp`, to code that reads the place.
; HAZARD: returns-twice
; CHECK-LABEL: @jumps_back(
define i16 @jumps_back() {
entry:
  %state = alloca [200 x i8], align 16
  %code = call i32 @setjmp(ptr %state)
  %is_first = icmp eq i32 %code, 0
  br i1 %is_first, label %loop, label %later

loop:
  store i16 7, ptr @pair
  call void @longjmp(ptr %state, i32 1)
  br label %loop

later:
  %x = load i16, ptr @pair
  ret i16 %x
}

; Kept as one number, the place would be poison all through, and not just in one lane.
; HAZARD: vector, poison
; CHECK-LABEL: @lanes(
define void @lanes() {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  store i16 0, ptr @pair
  store <2 x i8> <i8 1, i8 poison>, ptr @pair
  br i1 %again, label %loop, label %done

done:
  ret void
}
