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
