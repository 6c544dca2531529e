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
; HAZARD: wrapping-counter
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

; This counter goes down, from a start that is not known. Each loop must take it up where the one
; before left it.
; CHECK-LABEL: @countdown(
; CHECK: store <{{[0-9]+}} x i32>
define i32 @countdown(ptr %out, i32 %first) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %c = phi i32 [ %first, %entry ], [ %less, %loop ]
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %c, ptr %out.to
  %less = sub i32 %c, 3
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 39
  br i1 %go, label %loop, label %done

done:
  ret i32 %less
}

; The step of this counter is not a constant.
; CHECK-LABEL: @by_any_step(
define void @by_any_step(ptr %out, i32 noundef %step) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %c = phi i32 [ 0, %entry ], [ %more, %loop ]
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %c, ptr %out.to
  %more = add i32 %c, %step
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}

; Two values are read after the loop. One is from outside it, and the other is from the last trip.
; CHECK-LABEL: @two_results(
define i32 @two_results(ptr noalias %out, ptr noalias %a, i32 %k) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %x, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 32
  br i1 %go, label %loop, label %done

done:
  %same = phi i32 [ %k, %loop ]
  %final = phi i32 [ %x, %loop ]
  %both = sub i32 %final, %same
  ret i32 %both
}

; The second loop starts where the first one stopped.
; CHECK-LABEL: @two_loops(
define void @two_loops(ptr %out, i4 %last) {
entry:
  %n = zext i4 %last to i64
  br label %ones

ones:
  %i = phi i64 [ 0, %entry ], [ %i.next, %ones ]
  %one.to = getelementptr i32, ptr %out, i64 %i
  store i32 1, ptr %one.to
  %i.next = add nsw i64 %i, 1
  %more = icmp slt i64 %i, %n
  br i1 %more, label %ones, label %twos

twos:
  %j = phi i64 [ %i.next, %ones ], [ %j.next, %twos ]
  %two.to = getelementptr i32, ptr %out, i64 %j
  store i32 2, ptr %two.to
  %j.next = add nsw i64 %j, 1
  %go = icmp slt i64 %j.next, 40
  br i1 %go, label %twos, label %done

done:
  ret void
}
