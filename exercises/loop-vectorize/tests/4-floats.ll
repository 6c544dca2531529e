target triple = "x86_64-unknown-linux-gnu"

@far_apart = constant [8 x float] [float 1.0e+8, float 1.0, float -1.0e+8, float 1.0, float 1.0e+8, float 1.0, float -1.0e+8, float 1.0]

; In order, all but the last 1 is lost to rounding. In lanes, none is.
; CHECK-LABEL: @in_order(
; CHECK-NOT: fadd {{.*}}<
define float @in_order() {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi float [ 0.0, %entry ], [ %new, %loop ]
  %x.at = getelementptr float, ptr @far_apart, i64 %i
  %x = load float, ptr %x.at
  %new = fadd float %old, %x
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, 7
  br i1 %go, label %loop, label %done

done:
  ret float %new
}

; With `reassoc`, the program has said that the order does not matter.
; CHECK-LABEL: @any_order(
; CHECK: fadd {{.*}}<{{[0-9]+}} x float>
define float @any_order(i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi float [ 1.0, %entry ], [ %new, %loop ]
  %k = trunc i64 %i to i32
  %x = sitofp i32 %k to float
  %new = fadd reassoc float %old, %x
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret float %new
}
