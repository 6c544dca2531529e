target triple = "x86_64-unknown-linux-gnu"

; out[i] = a[i] + k. There are 1 to 32 trips, so most counts are no multiple of the lanes.
; CHECK-LABEL: @add(
; CHECK: add {{.*}}<{{[0-9]+}} x i32>
; CHECK: store <{{[0-9]+}} x i32>
define void @add(ptr noalias %out, ptr noalias %a, i32 %k, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %y = add nsw i32 %x, %k
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; Each lane of a vector of floats is rounded just as a float alone is.
; CHECK-LABEL: @scale(
; CHECK: fmul <{{[0-9]+}} x float>
define void @scale(ptr noalias %out, ptr noalias %a, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr float, ptr %a, i64 %i
  %x = load float, ptr %x.at
  %y = fmul float %x, 1.5
  %out.to = getelementptr float, ptr %out, i64 %i
  store float %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}
