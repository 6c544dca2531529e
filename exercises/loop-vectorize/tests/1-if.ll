target triple = "x86_64-unknown-linux-gnu"

; Both arms only compute, so each lane can do both and then choose.
; CHECK-LABEL: @either(
; CHECK: select <{{[0-9]+}} x i1>
define void @either(ptr noalias %out, ptr noalias %a, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %from = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %from
  %small = icmp slt i32 %x, 3
  br i1 %small, label %latch, label %large

large:
  %less = sub nsw i32 %x, 3
  br label %latch

latch:
  %y = phi i32 [ 9, %loop ], [ %less, %large ]
  %to = getelementptr i32, ptr %out, i64 %i
  store i32 %y, ptr %to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; Only some trips store.
; CHECK-LABEL: @sometimes(
define void @sometimes(ptr %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %at
  %small = icmp slt i32 %x, 3
  br i1 %small, label %latch, label %large

large:
  store i32 3, ptr %at
  br label %latch

latch:
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 20
  br i1 %go, label %loop, label %done

done:
  ret void
}
