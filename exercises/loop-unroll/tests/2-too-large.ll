@port = global i8 0

declare void @visit(i8)
declare void @work()

; Thirty copies of seven calls are too many.
; CHECK-LABEL: @large(
; CHECK: call void @visit
; CHECK-NOT: call void @visit
define void @large() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  call void @visit(i8 %i)
  call void @work()
  call void @work()
  call void @work()
  call void @work()
  call void @work()
  call void @work()
  %next = add i8 %i, 1
  %go = icmp ult i8 %next, 30
  br i1 %go, label %loop, label %done

done:
  ret void
}

; Each operation has one constant operand, which is not enough to fold it. Nor is `%x` a counter,
; though it starts as a constant.
; CHECK-LABEL: @one_constant(
; CHECK: br i1
define i8 @one_constant() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %x = phi i8 [ 1, %entry ], [ %y, %loop ]
  %t1 = mul i8 %x, 5
  %t2 = xor i8 %i, %t1
  %t3 = mul i8 %t2, 5
  %t4 = xor i8 %i, %t3
  %t5 = mul i8 %t4, 5
  %t6 = xor i8 %i, %t5
  %t7 = mul i8 %t6, 5
  %t8 = xor i8 %i, %t7
  %t9 = mul i8 %t8, 5
  %t10 = xor i8 %i, %t9
  %t11 = mul i8 %t10, 5
  %t12 = xor i8 %i, %t11
  %t13 = mul i8 %t12, 5
  %y = xor i8 %i, %t13
  %next = add i8 %i, 1
  %go = icmp ult i8 %next, 30
  br i1 %go, label %loop, label %done

done:
  ret i8 %y
}

; A parameter is the same in every trip, but it is no constant.
; CHECK-LABEL: @invariant(
; CHECK: br i1
define i8 @invariant(i8 %k) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %t1 = mul i8 %i, %k
  %t2 = xor i8 %t1, %i
  %t3 = mul i8 %t2, %k
  %t4 = xor i8 %t3, %i
  %t5 = mul i8 %t4, %k
  %t6 = xor i8 %t5, %i
  %t7 = mul i8 %t6, %k
  %t8 = xor i8 %t7, %i
  %t9 = mul i8 %t8, %k
  %t10 = xor i8 %t9, %i
  %t11 = mul i8 %t10, %k
  %t12 = xor i8 %t11, %i
  %t13 = mul i8 %t12, %k
  %y = xor i8 %t13, %i
  %next = add i8 %i, 1
  %go = icmp ult i8 %next, 30
  br i1 %go, label %loop, label %done

done:
  ret i8 %y
}

; This counter starts from a parameter, so it is a constant in no copy.
; CHECK-LABEL: @unknown_start(
; CHECK: br i1
define i8 @unknown_start(i8 %k) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %c = phi i8 [ %k, %entry ], [ %after, %loop ]
  %after = add i8 %c, 1
  %t1 = mul i8 %c, 5
  %t2 = xor i8 %t1, %c
  %t3 = mul i8 %t2, 5
  %t4 = xor i8 %t3, %c
  %t5 = mul i8 %t4, 5
  %t6 = xor i8 %t5, %c
  %t7 = mul i8 %t6, 5
  %t8 = xor i8 %t7, %c
  %t9 = mul i8 %t8, 5
  %t10 = xor i8 %t9, %c
  %t11 = mul i8 %t10, 5
  %t12 = xor i8 %t11, %c
  %t13 = mul i8 %t12, 5
  %y = xor i8 %t13, %c
  %next = add i8 %i, 1
  %go = icmp ult i8 %next, 30
  br i1 %go, label %loop, label %done

done:
  ret i8 %y
}

; A load or a store does not fold, even if its operands are constants.
; CHECK-LABEL: @accesses(
; CHECK: br i1
define void @accesses() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %x1 = load volatile i8, ptr @port
  store volatile i8 %i, ptr @port
  %x2 = load volatile i8, ptr @port
  store volatile i8 %i, ptr @port
  %x3 = load volatile i8, ptr @port
  store volatile i8 %i, ptr @port
  %x4 = load volatile i8, ptr @port
  store volatile i8 %i, ptr @port
  %x5 = load volatile i8, ptr @port
  store volatile i8 %i, ptr @port
  %x6 = load volatile i8, ptr @port
  store volatile i8 %i, ptr @port
  %next = add i8 %i, 1
  %go = icmp ult i8 %next, 30
  br i1 %go, label %loop, label %done

done:
  ret void
}

; Nor is one whose step is a parameter.
; CHECK-LABEL: @unknown_step(
; CHECK: br i1
define i8 @unknown_step(i8 %k) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %c = phi i8 [ 0, %entry ], [ %after, %loop ]
  %after = add i8 %c, %k
  %t1 = mul i8 %c, 5
  %t2 = xor i8 %t1, %c
  %t3 = mul i8 %t2, 5
  %t4 = xor i8 %t3, %c
  %t5 = mul i8 %t4, 5
  %t6 = xor i8 %t5, %c
  %t7 = mul i8 %t6, 5
  %t8 = xor i8 %t7, %c
  %t9 = mul i8 %t8, 5
  %t10 = xor i8 %t9, %c
  %t11 = mul i8 %t10, 5
  %t12 = xor i8 %t11, %c
  %t13 = mul i8 %t12, 5
  %y = xor i8 %t13, %c
  %next = add i8 %i, 1
  %go = icmp ult i8 %next, 30
  br i1 %go, label %loop, label %done

done:
  ret i8 %y
}

; All of this body would fold, so the copies seem to cost nothing. But there would be 2^64 of them.
; HAZARD: wrapping-counter
; CHECK-LABEL: @all_but_endless(
define void @all_but_endless(i1 %run) {
entry:
  br i1 %run, label %loop, label %done

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %go = icmp ne i64 %next, 0
  br i1 %go, label %loop, label %done

done:
  ret void
}
