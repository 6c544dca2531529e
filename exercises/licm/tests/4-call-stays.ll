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

@cell = global i8 1

define internal void @make(ptr sret(i8) %result) memory(argmem: write) willreturn nounwind {
  store i8 7, ptr %result
  ret void
}

; This call reads nothing and always comes back. But it writes its result, so it is not pure.
; HAZARD: sret
; CHECK-LABEL: @writer(
define i8 @writer() {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  call void @make(ptr sret(i8) @cell)
  %x = load i8, ptr @cell
  store i8 0, ptr @cell
  br i1 %again, label %loop, label %done

done:
  ret i8 %x
}

define internal i8 @peek() memory(read, argmem: none) willreturn nounwind {
  %byte = load i8, ptr @cell
  ret i8 %byte
}

define internal i8 @by_value(ptr byval(i8) %copy) memory(argmem: read) willreturn nounwind {
  %byte = load i8, ptr %copy
  ret i8 %byte
}

; The first call reads a variable that it is not given, and the second a copy of it. The writer is a
; `memset`.
; HAZARD: byval
; CHECK-LABEL: @unnamed(
define i8 @unnamed() {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %x = call i8 @peek()
  %y = call i8 @by_value(ptr byval(i8) @cell)
  call void @llvm.memset.p0.i64(ptr @cell, i8 9, i64 1, i1 false)
  %sum = add i8 %x, %y
  br i1 %again, label %loop, label %done

done:
  ret i8 %sum
}

; Here the other call writes only through its argument.
; CHECK-LABEL: @by_argument(
define i8 @by_argument() {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %x = call i8 @peek()
  call void @make(ptr sret(i8) @cell)
  br i1 %again, label %loop, label %done

done:
  ret i8 %x
}

@flag = global i8 0

; By each atomic load, another thread may have changed what the call reads.
; HAZARD: atomic
; CHECK-LABEL: @waits(
; CHECK: phi
; CHECK: call i8 @peek
define i8 @waits() {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %x = call i8 @peek()
  %ready = load atomic i8, ptr @flag acquire, align 1
  br i1 %again, label %loop, label %done

done:
  ret i8 %x
}

declare i8 @search() memory(none)

; This call writes nothing, but it may never come back. The store must be done by then.
; HAZARD: no-return, unwind
; CHECK-LABEL: @may_stop(
; CHECK: store
; CHECK: call i8 @search
define i8 @may_stop() {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  store i8 3, ptr @cell
  %x = call i8 @search()
  br i1 %again, label %loop, label %done

done:
  ret i8 %x
}

define internal i8 @zero(ptr %unused) {
  ret i8 0
}

; The callee is pure, but it is an operand too, and it changes.
; HAZARD: indirect-call
; CHECK-LABEL: @two_callees(
define i8 @two_callees() {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %callee = select i1 %again, ptr @first, ptr @zero
  %x = call i8 %callee(ptr @cell) memory(argmem: read) willreturn nounwind
  br i1 %again, label %loop, label %done

done:
  ret i8 %x
}

; CHECK-LABEL: @quiet(
define linkonce_odr i8 @quiet() willreturn nounwind {
  ret i8 0
}

; This body looks pure, but the linker may pick another.
; HAZARD: odr
; CHECK-LABEL: @replaceable(
; CHECK: phi
; CHECK: call i8 @quiet
define i8 @replaceable() {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %x = call i8 @quiet()
  br i1 %again, label %loop, label %done

done:
  ret i8 %x
}

define internal void @reset() memory(write, argmem: none) willreturn nounwind {
  store i8 7, ptr @cell
  ret void
}

; The other call has no arguments, and writes the variable all the same.
; CHECK-LABEL: @behind_the_back(
define i8 @behind_the_back() {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %x = call i8 @peek()
  call void @reset()
  br i1 %again, label %loop, label %done

done:
  ret i8 %x
}
