; The arrays may overlap. The copies keep each load after the store before it, so that does no harm.
; CHECK-LABEL: @copy(
; CHECK-COUNT-3: store
define void @copy(ptr %to, ptr %from, i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %source = getelementptr i8, ptr %from, i8 %i
  %byte = load i8, ptr %source
  %target = getelementptr i8, ptr %to, i8 %i
  store i8 %byte, ptr %target
  %next = add nsw i8 %i, 1
  %go = icmp slt i8 %next, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; Each volatile or atomic access is made as often as before, and in the same order.
; HAZARD: volatile, atomic
; CHECK-LABEL: @device(
define void @device(ptr %port, ptr %flag, i4 %n) {
entry:
  br label %loop

loop:
  %i = phi i4 [ 0, %entry ], [ %next, %loop ]
  %x = load volatile i8, ptr %port
  store atomic i8 %x, ptr %flag release, align 1
  %next = add i4 %i, 1
  %go = icmp ne i4 %next, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; The additions keep their order, since each is rounded.
; HAZARD: float
; CHECK-LABEL: @float_sum(
define float @float_sum(i5 %n) {
entry:
  br label %loop

loop:
  %i = phi i5 [ 0, %entry ], [ %next, %loop ]
  %sum = phi float [ 1.0e+8, %entry ], [ %more, %loop ]
  %more = fadd float %sum, 3.0
  %next = add i5 %i, 1
  %go = icmp ne i5 %next, %n
  br i1 %go, label %loop, label %done

done:
  ret float %more
}
