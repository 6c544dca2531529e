target triple = "x86_64-unknown-linux-gnu"

; a[i + 1] = a[i] + 1. Each trip reads what the one before wrote.
; CHECK-LABEL: @next(
define void @next(ptr %a, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %y = add i32 %x, 1
  %to = getelementptr i8, ptr %x.at, i64 4
  store i32 %y, ptr %to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; a[i + 4] = a[i] + 1. Four trips can go together, but not eight.
; CHECK-LABEL: @four_on(
; CHECK: store <{{[0-9]+}} x i32>
define void @four_on(ptr %a, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %y = add i32 %x, 1
  %to = getelementptr i8, ptr %x.at, i64 16
  store i32 %y, ptr %to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; Fifteen bytes on, the first store reaches into what the fourth trip reads.
; CHECK-LABEL: @nearly_four_on(
define void @nearly_four_on(ptr %a, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %y = add i32 %x, 1
  %to = getelementptr i8, ptr %x.at, i64 15
  store i32 %y, ptr %to, align 1
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}
