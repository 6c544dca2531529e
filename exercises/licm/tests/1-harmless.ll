declare void @show(i8)

; These may never run, and the sum may overflow. But poison that nothing uses does no harm.
; CHECK-LABEL: @sometimes(
; CHECK: add nsw i8 %a, %b
; CHECK: @llvm.smax
; CHECK: phi
define void @sometimes(i8 %a, i8 %b, i8 %n) {
entry:
  br label %header

header:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %go = icmp slt i8 %i, %n
  br i1 %go, label %body, label %done

body:
  %sum = add nsw i8 %a, %b
  %most = call i8 @llvm.smax.i8(i8 %sum, i8 0)
  call void @show(i8 %most)
  %next = add i8 %i, 1
  br label %header

done:
  ret void
}

declare i8 @llvm.smax.i8(i8, i8)

declare void @keep(ptr)

; Each trip has a slot of its own, and makes its own call.
; CHECK-LABEL: @fresh(
; CHECK: phi
; CHECK: alloca
define void @fresh() {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %slot = alloca i8
  call void @keep(ptr %slot)
  call void @show(i8 1)
  br i1 %again, label %loop, label %done

done:
  ret void
}
