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
; HAZARD: float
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

; These elements may be at any address, and so may a vector of them.
; HAZARD: alignment
; CHECK-LABEL: @unaligned(
; CHECK: store <{{[0-9]+}} x i32>
define void @unaligned(ptr noalias %out, ptr noalias %a) {
entry:
  %from = getelementptr i8, ptr %a, i64 1
  %to = getelementptr i8, ptr %out, i64 3
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %from, i64 %i
  %x = load i32, ptr %x.at, align 1
  %to.to = getelementptr i32, ptr %to, i64 %i
  store i32 %x, ptr %to.to, align 1
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}

; These are aligned to one element, which is less than a whole vector.
; HAZARD: alignment
; CHECK-LABEL: @aligned_to_one(
; CHECK: store <{{[0-9]+}} x i32>
define void @aligned_to_one(ptr noalias %out, ptr noalias %a) {
entry:
  %from = getelementptr i32, ptr %a, i64 1
  %to = getelementptr i32, ptr %out, i64 1
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %from, i64 %i
  %x = load i32, ptr %x.at
  %to.to = getelementptr i32, ptr %to, i64 %i
  store i32 %x, ptr %to.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}

; Each instruction keeps its own flags. The subtractions may wrap, and their operands keep their
; order.
; HAZARD: flags
; CHECK-LABEL: @own_flags(
; CHECK: add nuw nsw <{{[0-9]+}} x i32>
define void @own_flags(ptr noalias %out, ptr noalias %a, i32 %k) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %low = and i32 %x, 255
  %more = add nuw nsw i32 %low, 1
  %less = sub i32 %k, %more
  %y = sub i32 %less, %x
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}
