target triple = "x86_64-unknown-linux-gnu"

; The guard allows no trip at all, and the loop must not make up any.
; CHECK-LABEL: @maybe_none(
; CHECK: store <{{[0-9]+}} x i32>
define void @maybe_none(ptr %out, i32 %n) {
entry:
  %any = icmp sgt i32 %n, 0
  br i1 %any, label %loop, label %done

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i32, ptr %out, i32 %i
  store i32 7, ptr %at
  %next = add nsw i32 %i, 1
  %go = icmp slt i32 %next, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; With `%n` at 0 the counter goes all the way round, in 256 trips.
; CHECK-LABEL: @all_the_way(
; CHECK: store <{{[0-9]+}} x i8>
define void @all_the_way(ptr %out, i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %at = phi ptr [ %out, %entry ], [ %after, %loop ]
  store i8 1, ptr %at
  %after = getelementptr i8, ptr %at, i64 1
  %next = add i8 %i, 1
  %go = icmp ne i8 %next, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; One trip fills no vector.
; CHECK-LABEL: @once(
define void @once(ptr %out) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 7, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, 0
  br i1 %go, label %loop, label %done

done:
  ret void
}
