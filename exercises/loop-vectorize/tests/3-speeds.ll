target triple = "x86_64-unknown-linux-gnu"

@memory = global [512 x i8] zeroinitializer, align 16

; The store moves four times as fast as the load, and can catch up with it from behind.
; CHECK-LABEL: @widen(
; CHECK: store <{{[0-9]+}} x i32>
define void @widen(ptr %base, i7 %gap) {
entry:
  %a = getelementptr i8, ptr %base, i64 64
  %out = getelementptr i8, ptr %a, i7 %gap
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i8, ptr %a, i64 %i
  %x = load i8, ptr %x.at
  %y = zext i8 %x to i32
  %z = add i32 %y, 1
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %z, ptr %out.to, align 1
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, 19
  br i1 %go, label %loop, label %done

done:
  ret void
}

; In 32 trips the store catches up from 90 bytes behind. That is more than one group covers, and
; more than the load goes over.
; CHECK-LABEL: @catches_up(
define void @catches_up(i7 %back) {
entry:
  %far = zext i7 %back to i64
  %a = getelementptr i8, ptr @memory, i64 %far
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i8, ptr %a, i64 %i
  %x = load i8, ptr %x.at, align 1
  %y = zext i8 %x to i32
  %z = add i32 %y, 16843009
  %out.to = getelementptr i32, ptr @memory, i64 %i
  store i32 %z, ptr %out.to, align 1
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 32
  br i1 %go, label %loop, label %done

done:
  ret void
}

; Here the load is the faster, and catches up with a store that starts far ahead of it.
; CHECK-LABEL: @narrow(
; CHECK: store <{{[0-9]+}} x i8>
define void @narrow(i7 %gap) {
entry:
  %far = zext i7 %gap to i64
  %out = getelementptr i8, ptr @memory, i64 %far
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr @memory, i64 %i
  %x = load i32, ptr %x.at, align 1
  %y = trunc i32 %x to i8
  %z = add i8 %y, 85
  %out.to = getelementptr i8, ptr %out, i64 %i
  store i8 %z, ptr %out.to, align 1
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 32
  br i1 %go, label %loop, label %done

done:
  ret void
}

; With a gap of 63, the first store hits the last byte of the last load.
; HAZARD: offset
; CHECK-LABEL: @last_byte(
define void @last_byte(i7 %gap) {
entry:
  %a = getelementptr i8, ptr @memory, i64 128
  %out = getelementptr i8, ptr %a, i7 %gap
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at, align 1
  %high = lshr i32 %x, 24
  %y = trunc i32 %high to i8
  %z = add i8 %y, 85
  %out.to = getelementptr i8, ptr %out, i64 %i
  store i8 %z, ptr %out.to, align 1
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 16
  br i1 %go, label %loop, label %done

done:
  ret void
}

; The store is the faster and starts ahead. That is still too close, if the load gets there within a
; group.
; CHECK-LABEL: @slow_load_behind(
define void @slow_load_behind(i5 %gap) {
entry:
  %a = getelementptr i8, ptr @memory, i64 128
  %out = getelementptr i8, ptr %a, i5 %gap
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i8, ptr %a, i64 %i
  %x = load i8, ptr %x.at, align 1
  %y = zext i8 %x to i32
  %z = add i32 %y, 16843009
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %z, ptr %out.to, align 1
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 16
  br i1 %go, label %loop, label %done

done:
  ret void
}

; The gap is 0, which is safe only if both move at the same speed.
; CHECK-LABEL: @in_place(
define void @in_place(ptr %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i16, ptr %a, i64 %i
  %x = load i16, ptr %x.at
  %y = zext i16 %x to i32
  %a.to = getelementptr i32, ptr %a, i64 %i
  store i32 %y, ptr %a.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 21
  br i1 %go, label %loop, label %done

done:
  ret void
}

; The load reads ahead of a slower store that comes before it, and starts before that store.
; CHECK-LABEL: @slow_store_behind(
define void @slow_store_behind(i6 %gap, ptr noalias %out) {
entry:
  %b = getelementptr i8, ptr @memory, i64 128
  %a = getelementptr i8, ptr %b, i6 %gap
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %b.to = getelementptr i8, ptr %b, i64 %i
  store i8 85, ptr %b.to
  %y.at = getelementptr i32, ptr %a, i64 %i
  %y = load i32, ptr %y.at, align 1
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 16
  br i1 %go, label %loop, label %done

done:
  ret void
}
