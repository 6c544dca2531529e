target triple = "x86_64-unknown-linux-gnu"

; Each lane chooses for itself.
; CHECK-LABEL: @choose(
; CHECK: select <{{[0-9]+}} x i1>
define void @choose(ptr noalias %out, ptr noalias %a, i32 %k, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %big = icmp sgt i32 %x, 3
  %y = select i1 %big, i32 %k, i32 %x
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; All that only computes has a wide form. The condition of the first `select` is the same in every
; trip.
; CHECK-LABEL: @mixed(
; CHECK: fneg <{{[0-9]+}} x float>
define void @mixed(ptr noalias %out, ptr noalias %a, i1 %flip) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr float, ptr %a, i64 %i
  %x = load float, ptr %x.at
  %minus = fneg float %x
  %picked = select i1 %flip, float %minus, float %x
  %below = fcmp olt float %picked, 2.0
  %bits = bitcast float %x to i32
  %frozen = freeze i32 %bits
  %y = select i1 %below, i32 %frozen, i32 5
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}
