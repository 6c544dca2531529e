target triple = "x86_64-unknown-linux-gnu"

; The store comes first, and the load reads ahead of it. The next trip must not get there sooner.
; CHECK-LABEL: @store_first(
define void @store_first(ptr noalias %out, ptr noalias %a, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %a.to = getelementptr i32, ptr %a, i64 %i
  store i32 7, ptr %a.to
  %j = add nsw i64 %i, 1
  %x.at = getelementptr i32, ptr %a, i64 %j
  %x = load i32, ptr %x.at
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %x, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; Of two stores to one element, the later trip must win.
; CHECK-LABEL: @two_stores(
define void @two_stores(ptr %a, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %a.to = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %a.to
  %ahead = getelementptr i32, ptr %a.to, i64 1
  store i32 2, ptr %ahead
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; The store is 8, 1 and 8 elements after the three loads. The smallest gap decides.
; CHECK-LABEL: @closest_counts(
define void @closest_counts(ptr %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %here = getelementptr i32, ptr %a, i64 %i
  %x.at = getelementptr i32, ptr %here, i64 0
  %x = load i32, ptr %x.at
  %y.at = getelementptr i32, ptr %here, i64 7
  %y = load i32, ptr %y.at
  %z.at = getelementptr i32, ptr %here, i64 0
  %z = load i32, ptr %z.at
  %xy = add i32 %x, %y
  %sum = add i32 %xy, %z
  %to = getelementptr i32, ptr %here, i64 8
  store i32 %sum, ptr %to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}

; The store comes first, and the load reads what the trip before wrote. The wide store is done by
; then.
; CHECK-LABEL: @reads_behind(
define void @reads_behind(ptr noalias %out, ptr noalias %a, i32 %k) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %here = getelementptr i32, ptr %a, i64 %i
  %ahead = getelementptr i32, ptr %here, i64 1
  store i32 %k, ptr %ahead
  %y = load i32, ptr %here
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}

; Both accesses come from one `noalias` pointer, which does not keep them apart.
; CHECK-LABEL: @one_restrict(
define void @one_restrict(ptr noalias %a) {
entry:
  %b = getelementptr i32, ptr %a, i64 2
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %b.to = getelementptr i32, ptr %b, i64 %i
  store i32 %x, ptr %b.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}
