target triple = "x86_64-unknown-linux-gnu"

; c[i][j] += a[j], in rows of 9. The inner loop is vectorized, and checked afresh for each row.
; CHECK-LABEL: @rows(
; CHECK: store <{{[0-9]+}} x i32>
define void @rows(ptr %c, ptr %a, i4 %last) {
entry:
  %n = zext i4 %last to i64
  br label %outer

outer:
  %i = phi i64 [ 0, %entry ], [ %down, %latch ]
  %row = getelementptr [9 x i32], ptr %c, i64 %i
  br label %inner

inner:
  %j = phi i64 [ 0, %outer ], [ %right, %inner ]
  %x.at = getelementptr i32, ptr %a, i64 %j
  %x = load i32, ptr %x.at
  %y.at = getelementptr i32, ptr %row, i64 %j
  %y = load i32, ptr %y.at
  %sum = add i32 %x, %y
  store i32 %sum, ptr %y.at
  %right = add nsw i64 %j, 1
  %more = icmp slt i64 %j, %n
  br i1 %more, label %inner, label %latch

latch:
  %down = add nsw i64 %i, 1
  %go = icmp slt i64 %down, 3
  br i1 %go, label %outer, label %done

done:
  ret void
}
