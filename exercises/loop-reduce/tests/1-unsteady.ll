declare void @use(i32)

; This factor changes from round to round.
; CHECK-LABEL: @loaded(
define void @loaded(ptr %p) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %k = load i32, ptr %p
  %far = mul i32 %i, %k
  store i32 %i, ptr %p
  call void @use(i32 %far)
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; The counter may wrap before it is extended, and then the product jumps.
; HAZARD: signedness
; CHECK-LABEL: @jumps(
define void @jumps(i8 %from) {
entry:
  %end = add i8 %from, 4
  br label %loop

loop:
  %i = phi i8 [ %from, %entry ], [ %next, %loop ]
  %wide = sext i8 %i to i32
  %far = mul i32 %wide, 500
  call void @use(i32 %far)
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, %end
  br i1 %more, label %loop, label %done

done:
  ret void
}

; A square does not grow steadily, and a vector has no formula.
; HAZARD: vector
; CHECK-LABEL: @others(
define void @others(ptr %p, <2 x i32> %v) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %square = mul i32 %i, %i
  call void @use(i32 %square)
  %lanes = insertelement <2 x i32> %v, i32 %i, i32 0
  %far = mul <2 x i32> %lanes, <i32 5, i32 7>
  store <2 x i32> %far, ptr %p
  %next = add i32 %i, 1
  %more = icmp ne i32 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}
