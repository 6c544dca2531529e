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
; HAZARD: offset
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

; The gap is less than one element, but it is above 0: each store reaches into what the next trip
; reads.
; HAZARD: offset
; CHECK-LABEL: @one_byte_on(
define void @one_byte_on(ptr %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %y = add i32 %x, 16843009
  %to = getelementptr i8, ptr %x.at, i64 1
  store i32 %y, ptr %to, align 1
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}

; a[i + 7] = a[i] + c. Eight lanes are one too many.
; CHECK-LABEL: @seven_on(
define void @seven_on(ptr %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %y = add i32 %x, 16843009
  %to = getelementptr i8, ptr %x.at, i64 28
  store i32 %y, ptr %to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}

; A gap of 63 bytes is more than a register holds, but less than the widest loop covers.
; CHECK-LABEL: @nearly_sixteen_on(
define void @nearly_sixteen_on(ptr %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %y = add i32 %x, 16843009
  %to = getelementptr i8, ptr %x.at, i64 63
  store i32 %y, ptr %to, align 1
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}

; Eight bytes are just one element here.
; CHECK-LABEL: @next_long(
define void @next_long(ptr %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i64, ptr %a, i64 %i
  %x = load i64, ptr %x.at
  %y = add i64 %x, 1
  %to = getelementptr i8, ptr %x.at, i64 8
  store i64 %y, ptr %to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}

; Sixteen bytes are sixteen elements here.
; CHECK-LABEL: @sixteen_bytes_on(
; CHECK: store <{{[0-9]+}} x i8>
define void @sixteen_bytes_on(ptr %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i8, ptr %a, i64 %i
  %x = load i8, ptr %x.at
  %y = add i8 %x, 37
  %to = getelementptr i8, ptr %x.at, i64 16
  store i8 %y, ptr %to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 70
  br i1 %go, label %loop, label %done

done:
  ret void
}

; And thirty-one are too few for thirty-two lanes.
; CHECK-LABEL: @thirty_one_bytes_on(
define void @thirty_one_bytes_on(ptr %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i8, ptr %a, i64 %i
  %x = load i8, ptr %x.at
  %y = add i8 %x, 37
  %to = getelementptr i8, ptr %x.at, i64 31
  store i8 %y, ptr %to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 70
  br i1 %go, label %loop, label %done

done:
  ret void
}
