target triple = "x86_64-unknown-linux-gnu"

; a[i] += 1. Each trip writes only what it has itself read.
; CHECK-LABEL: @increment(
; CHECK: store <{{[0-9]+}} x i32>
define void @increment(ptr %a, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %y = add i32 %x, 1
  store i32 %y, ptr %x.at
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; a[i] = a[i + 1]. What a trip reads is written only later.
; CHECK-LABEL: @move_down(
; CHECK: store <{{[0-9]+}} x i32>
define void @move_down(ptr %a, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %j = add nsw i64 %i, 1
  %x.at = getelementptr i32, ptr %a, i64 %j
  %x = load i32, ptr %x.at
  %y = xor i32 %x, 1
  %a.to = getelementptr i32, ptr %a, i64 %i
  store i32 %y, ptr %a.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; The store starts one byte before the load, so it never reaches what a later trip reads.
; HAZARD: offset
; CHECK-LABEL: @one_byte_back(
define void @one_byte_back(ptr %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %j = add nsw i64 %i, 1
  %x.at = getelementptr i32, ptr %a, i64 %j
  %x = load i32, ptr %x.at
  %to = getelementptr i8, ptr %x.at, i64 -1
  store i32 %x, ptr %to, align 1
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}

; Two loads may change places, however close they are.
; CHECK-LABEL: @two_loads(
; CHECK: store <{{[0-9]+}} x i32>
define void @two_loads(ptr noalias %out, ptr noalias %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %ahead = getelementptr i32, ptr %x.at, i64 1
  %z = load i32, ptr %ahead
  %y = add i32 %x, %z
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}
