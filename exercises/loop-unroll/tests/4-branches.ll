; BEYOND-LLVM: asked to unroll by a factor, it does so whether or not that pays.

; The `if` stays in each copy, so little would be saved.
; CHECK-LABEL: @clip(
; CHECK: store
; CHECK-NOT: store
define void @clip(ptr %a, i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %at = getelementptr i8, ptr %a, i8 %i
  %item = load i8, ptr %at
  %low = icmp slt i8 %item, 0
  br i1 %low, label %clear, label %latch

clear:
  store i8 0, ptr %at
  br label %latch

latch:
  %next = add nsw i8 %i, 1
  %go = icmp slt i8 %next, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; A `switch` is a branch too.
; CHECK-LABEL: @by_cases(
; CHECK: store
; CHECK-NOT: store
define void @by_cases(ptr %a, i4 %n) {
entry:
  br label %loop

loop:
  %i = phi i4 [ 0, %entry ], [ %next, %latch ]
  %item = load i8, ptr %a
  switch i8 %item, label %latch [
    i8 1, label %clear
  ]

clear:
  store i8 0, ptr %a
  br label %latch

latch:
  %next = add i4 %i, 1
  %go = icmp ne i4 %next, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; The test is in the header, so the branch in the latch is another one.
; CHECK-LABEL: @branch_in_latch(
; CHECK: store
; CHECK-NOT: store
define void @branch_in_latch(ptr %a, i4 %n) {
entry:
  br label %loop

loop:
  %i = phi i4 [ 0, %entry ], [ %next, %latch ]
  %stop = icmp eq i4 %i, %n
  br i1 %stop, label %done, label %latch

latch:
  %item = load i8, ptr %a
  %less = lshr i8 %item, 1
  store i8 %less, ptr %a
  %next = add i4 %i, 1
  %go = icmp ne i8 %less, 0
  br i1 %go, label %loop, label %done

done:
  ret void
}

; This loop has two blocks, but no branch besides its test, and an intrinsic is no call. It is
; unrolled.
; CHECK-LABEL: @only_jumps(
; CHECK-COUNT-3: mul
define i8 @only_jumps(i5 %n) {
entry:
  br label %loop

loop:
  %i = phi i5 [ 0, %entry ], [ %next, %body ]
  %x = phi i8 [ 1, %entry ], [ %y, %body ]
  %stop = icmp eq i5 %i, %n
  br i1 %stop, label %done, label %body

body:
  %tripled = mul i8 %x, 3
  %y = call i8 @llvm.umax.i8(i8 %tripled, i8 9)
  %next = add i5 %i, 1
  br label %loop

done:
  ret i8 %x
}

; Next to a body of this size, the test costs little.
; CHECK-LABEL: @not_tiny(
; CHECK: store
; CHECK-NOT: store
define void @not_tiny(ptr %a, i4 %n) {
entry:
  br label %loop

loop:
  %i = phi i4 [ 0, %entry ], [ %next, %loop ]
  %x = load i8, ptr %a
  %t1 = mul i8 %x, 5
  %t2 = xor i8 %t1, %x
  %t3 = mul i8 %t2, 5
  %t4 = xor i8 %t3, %x
  %t5 = mul i8 %t4, 5
  %t6 = xor i8 %t5, %x
  %t7 = mul i8 %t6, 5
  %t8 = xor i8 %t7, %x
  %t9 = mul i8 %t8, 5
  %t10 = xor i8 %t9, %x
  %t11 = mul i8 %t10, 5
  %t12 = xor i8 %t11, %x
  %t13 = mul i8 %t12, 5
  %t14 = xor i8 %t13, %x
  %t15 = mul i8 %t14, 5
  %t16 = xor i8 %t15, %x
  %t17 = mul i8 %t16, 5
  %t18 = xor i8 %t17, %x
  %t19 = mul i8 %t18, 5
  %y = xor i8 %t19, %x
  store i8 %y, ptr %a
  %next = add i4 %i, 1
  %go = icmp ne i4 %next, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; A call through a pointer is a call too, in whichever block it is.
; HAZARD: indirect-call
; CHECK-LABEL: @through_pointer(
; CHECK: call void
; CHECK-NOT: call void
define void @through_pointer(ptr %callee, i4 %n) {
entry:
  br label %loop

loop:
  %i = phi i4 [ 0, %entry ], [ %next, %body ]
  %stop = icmp eq i4 %i, %n
  br i1 %stop, label %done, label %body

body:
  call void %callee()
  %next = add i4 %i, 1
  br label %loop

done:
  ret void
}
