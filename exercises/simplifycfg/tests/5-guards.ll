; The branch is there to prevent a division by zero.
; HAZARD: trap
define i8 @safe_divide(i8 %a, i8 %b) {
entry:
  %zero = icmp eq i8 %b, 0
  br i1 %zero, label %join, label %divide

divide:
  %quotient = udiv i8 %a, %b
  br label %join

join:
  %n = phi i8 [ 0, %entry ], [ %quotient, %divide ]
  ret i8 %n
}

; This one prevents a load from a null pointer.
; HAZARD: trap
define i8 @safe_load(ptr %p) {
entry:
  %null = icmp eq ptr %p, null
  br i1 %null, label %join, label %read

read:
  %value = load i8, ptr %p
  br label %join

join:
  %n = phi i8 [ 0, %entry ], [ %value, %read ]
  ret i8 %n
}

; And a store must happen only when it was asked for.
define void @maybe_store(i1 %wanted, ptr %p) {
entry:
  br i1 %wanted, label %write, label %join

write:
  store i8 1, ptr %p
  br label %join

join:
  ret void
}

; A remainder is a division too.
; HAZARD: trap
; CHECK-LABEL: @signed_remainder(
define i4 @signed_remainder(i1 %wanted, i4 %a, i4 %b) {
entry:
  br i1 %wanted, label %arm, label %join

arm:
  %rest = srem i4 %a, %b
  br label %join

join:
  %result = phi i4 [ 0, %entry ], [ %rest, %arm ]
  ret i4 %result
}

; So is an unsigned one.
; HAZARD: trap
; CHECK-LABEL: @unsigned_remainder(
define i4 @unsigned_remainder(i1 %wanted, i4 %a, i4 %b) {
entry:
  br i1 %wanted, label %arm, label %join

arm:
  %rest = urem i4 %a, %b
  br label %join

join:
  %result = phi i4 [ 0, %entry ], [ %rest, %arm ]
  ret i4 %result
}

; The divisor is not 0, but -8 divided by -1 does not fit in four bits.
; HAZARD: trap, signedness
; CHECK-LABEL: @by_minus_one(
define i4 @by_minus_one(i1 %wanted, i4 %a) {
entry:
  br i1 %wanted, label %arm, label %join

arm:
  %quotient = sdiv i4 %a, -1
  br label %join

join:
  %result = phi i4 [ 0, %entry ], [ %quotient, %arm ]
  ret i4 %result
}

; The remainder of that division is undefined too.
; HAZARD: trap, signedness
; CHECK-LABEL: @rest_by_minus_one(
define i4 @rest_by_minus_one(i1 %wanted, i4 %a) {
entry:
  br i1 %wanted, label %arm, label %join

arm:
  %rest = srem i4 %a, -1
  br label %join

join:
  %result = phi i4 [ 1, %entry ], [ %rest, %arm ]
  ret i4 %result
}

; One lane of the divisor is 0.
; HAZARD: trap, vector
; CHECK-LABEL: @one_lane(
define <2 x i4> @one_lane(i1 %wanted, <2 x i4> %a) {
entry:
  br i1 %wanted, label %arm, label %join

arm:
  %quotient = udiv <2 x i4> %a, <i4 1, i4 0>
  br label %join

join:
  %result = phi <2 x i4> [ %a, %entry ], [ %quotient, %arm ]
  ret <2 x i4> %result
}

; Every instruction of an arm must be harmless, and not just the first.
; CHECK-LABEL: @second_of_two(
define i4 @second_of_two(i1 %wanted, i4 %a, i4 %b) {
entry:
  br i1 %wanted, label %arm, label %join

arm:
  %less = sub i4 %b, 1
  %quotient = sdiv i4 %a, %less
  br label %join

join:
  %result = phi i4 [ 0, %entry ], [ %quotient, %arm ]
  ret i4 %result
}

; Nor just the last.
; CHECK-LABEL: @first_of_two(
define i4 @first_of_two(i1 %wanted, i4 %a, i4 %b) {
entry:
  br i1 %wanted, label %arm, label %join

arm:
  %quotient = udiv i4 %a, %b
  %more = add i4 %quotient, 1
  br label %join

join:
  %result = phi i4 [ 0, %entry ], [ %more, %arm ]
  ret i4 %result
}

; The memory is there, but to read it is an effect.
; HAZARD: volatile
; CHECK-LABEL: @watched(
define i8 @watched(i1 %wanted, ptr dereferenceable(1) %p) {
entry:
  br i1 %wanted, label %arm, label %join

arm:
  %value = load volatile i8, ptr %p
  br label %join

join:
  %result = phi i8 [ 0, %entry ], [ %value, %arm ]
  ret i8 %result
}

; So is to read it atomically.
; HAZARD: atomic
; CHECK-LABEL: @acquires(
define i8 @acquires(i1 %wanted, ptr dereferenceable(1) %p) {
entry:
  br i1 %wanted, label %arm, label %join

arm:
  %value = load atomic i8, ptr %p acquire, align 1
  br label %join

join:
  %result = phi i8 [ 0, %entry ], [ %value, %arm ]
  ret i8 %result
}

; The memory is there, but only the branch knows whether it is aligned.
; HAZARD: alignment
; CHECK-LABEL: @maybe_aligned(
define i32 @maybe_aligned(i1 %wanted, ptr dereferenceable(8) %p) {
entry:
  %odd = getelementptr i8, ptr %p, i64 1
  br i1 %wanted, label %arm, label %join

arm:
  %value = load i32, ptr %odd, align 4
  br label %join

join:
  %result = phi i32 [ 0, %entry ], [ %value, %arm ]
  ret i32 %result
}

declare void @check() memory(none) willreturn

; This call touches no memory, but may throw.
; HAZARD: unwind
; CHECK-LABEL: @may_throw(
define void @may_throw(i1 %wanted) {
entry:
  br i1 %wanted, label %arm, label %join

arm:
  call void @check()
  br label %join

join:
  ret void
}

define internal i4 @ratio(i4 %a, i4 %b) memory(none) nounwind willreturn {
  %quotient = udiv i4 %a, %b
  ret i4 %quotient
}

; This call could be erased if nothing used it. That does not make it safe to run: it divides.
; HAZARD: trap
; CHECK-LABEL: @pure_call(
define i4 @pure_call(i1 %wanted, i4 %a, i4 %b) {
entry:
  br i1 %wanted, label %arm, label %join

arm:
  %quotient = call i4 @ratio(i4 %a, i4 %b)
  br label %join

join:
  %result = phi i4 [ 0, %entry ], [ %quotient, %arm ]
  ret i4 %result
}

; Not every intrinsic is arithmetic. This promise holds only in its arm.
; CHECK-LABEL: @assumed(
define void @assumed(i1 %wanted, i1 %fact) {
entry:
  br i1 %wanted, label %arm, label %join

arm:
  call void @llvm.assume(i1 %fact)
  br label %join

join:
  ret void
}

; The slot is made on one trip only. Made on each, it would fill the stack.
; HAZARD: late-alloca
; CHECK-LABEL: @rare_slot(
define void @rare_slot(i3 %n) {
entry:
  br label %loop

loop:
  %i = phi i3 [ 0, %entry ], [ %next, %join ]
  %first = icmp eq i3 %i, 0
  br i1 %first, label %arm, label %join

arm:
  %slot = alloca i8
  br label %join

join:
  %p = phi ptr [ null, %loop ], [ %slot, %arm ]
  call void @use(ptr %p)
  %next = add i3 %i, 1
  %more = icmp ult i3 %i, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}

declare void @use(ptr)

; A phi has no effect, but it cannot move to another block.
; CHECK-LABEL: @arm_with_phi(
define i8 @arm_with_phi(i1 %wanted, i8 %x) {
entry:
  br i1 %wanted, label %arm, label %join

arm:
  %same = phi i8 [ %x, %entry ]
  %sum = add i8 %same, 1
  br label %join

join:
  %result = phi i8 [ 0, %entry ], [ %sum, %arm ]
  ret i8 %result
}

; `va_arg` is neither a load nor a store, but does the work of both.
; CHECK-LABEL: @next_argument(
define i32 @next_argument(i1 %wanted, ptr %list) {
entry:
  br i1 %wanted, label %arm, label %join

arm:
  %value = va_arg ptr %list, i32
  br label %join

join:
  %result = phi i32 [ 0, %entry ], [ %value, %arm ]
  ret i32 %result
}
