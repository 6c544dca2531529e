target triple = "x86_64-unknown-linux-gnu"

; The counter is a value, and differs from lane to lane.
; CHECK-LABEL: @numbers(
; CHECK: store <{{[0-9]+}} x i32>
define void @numbers(ptr %out, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %y = trunc i64 %i to i32
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; This counter wraps around, within a vector too.
; CHECK-LABEL: @wrapping(
; CHECK: store <{{[0-9]+}} x i8>
define void @wrapping(ptr %out, i8 %first, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %c = phi i8 [ %first, %entry ], [ %more, %loop ]
  %out.to = getelementptr i8, ptr %out, i64 %i
  store i8 %c, ptr %out.to
  %more = add i8 %c, 50
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; What the last trip computed is read after the loop.
; CHECK-LABEL: @last_value(
; CHECK: store <{{[0-9]+}} x i32>
define i32 @last_value(ptr noalias %out, ptr noalias %a, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %x, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret i32 %x
}
