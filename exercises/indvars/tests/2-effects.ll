@shared = global i8 0

declare void @may_exit() nounwind memory(none)
declare void @may_throw() willreturn memory(none)
declare void @nothing() nounwind willreturn memory(none)

; The counter has a closed form, but the store needs the loop.
; CHECK-LABEL: @stores(
define i8 @stores(ptr %p) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  store i8 %i, ptr %p
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret i8 %next
}

; A volatile load is an effect, even if nothing uses it.
; HAZARD: volatile
; CHECK-LABEL: @polls(
define i8 @polls(ptr %p) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %x = load volatile i8, ptr %p
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret i8 %next
}

; So is an atomic one.
; HAZARD: atomic
; CHECK-LABEL: @waits(
define i8 @waits() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %x = load atomic i8, ptr @shared acquire, align 1
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret i8 %next
}

; This call touches no memory, but may never come back.
; HAZARD: no-return
; CHECK-LABEL: @exits(
; CHECK: call void
define i8 @exits() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  call void @may_exit()
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret i8 %next
}

; This one may throw.
; HAZARD: unwind
; CHECK-LABEL: @throws(
; CHECK: call void
define i8 @throws() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  call void @may_throw()
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret i8 %next
}

; A call through a pointer may do anything.
; HAZARD: indirect-call
; CHECK-LABEL: @calls(
; CHECK: call void
define i8 @calls(ptr %callee) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  call void %callee()
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret i8 %next
}

; This call is no effect at all.
; CHECK-LABEL: @pure(
; CHECK-NOT: br i1
define i8 @pure() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  call void @nothing()
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret i8 %next
}
