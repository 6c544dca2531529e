target triple = "x86_64-unknown-linux-gnu"

declare void @use(i8)

; The loop may run no times, or once. The product wraps around, and so must the sum.
; CHECK-LABEL: @wraps(
; CHECK: phi
; CHECK-NOT: {{mul|shl}}
define void @wraps(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ult i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %far = mul i8 %i, 100
  call void @use(i8 %far)
  call void @use(i8 %i)
  %next = add i8 %i, 1
  br label %loop

done:
  ret void
}

; The last product is wanted after the loop.
; CHECK-LABEL: @last(
define i8 @last(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %far = mul i8 %i, 7
  call void @use(i8 %far)
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret i8 %far
}
