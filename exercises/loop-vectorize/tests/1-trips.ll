target triple = "x86_64-unknown-linux-gnu"

; The guard allows no trip at all, and the loop must not make up any.
; HAZARD: zero-trips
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
; HAZARD: wrapping-counter, signedness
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
; HAZARD: zero-trips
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

; The counter has 128 bits.
; HAZARD: width
; CHECK-LABEL: @huge_counter(
define void @huge_counter(ptr %out, i5 %last) {
entry:
  %n = zext i5 %last to i128
  br label %loop

loop:
  %i = phi i128 [ 0, %entry ], [ %next, %loop ]
  %at = phi ptr [ %out, %entry ], [ %after, %loop ]
  store i32 7, ptr %at
  %after = getelementptr i32, ptr %at, i64 1
  %next = add i128 %i, 1
  %go = icmp ne i128 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; The test is at the top, so the store runs once less than the header.
; HAZARD: zero-trips
; CHECK-LABEL: @tests_first(
define void @tests_first(ptr %out, i5 %count) {
entry:
  %n = zext i5 %count to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %go = icmp ult i64 %i, %n
  br i1 %go, label %body, label %done

body:
  %at = getelementptr i32, ptr %out, i64 %i
  store i32 7, ptr %at
  %next = add nsw i64 %i, 1
  br label %loop

done:
  ret void
}

; There is one trip, and its result is read after the loop. That leaves none for a vector.
; CHECK-LABEL: @only_trip(
define i32 @only_trip(ptr noalias %out, ptr noalias %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %x, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 1
  br i1 %go, label %loop, label %done

done:
  ret i32 %x
}

; This loop only counts.
; CHECK-LABEL: @nothing_to_widen(
define i64 @nothing_to_widen(i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret i64 %next
}

@evens = constant [31 x i32] [i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30]

; You may leave this as it is. If you take strides: nothing follows the last element that is read.
; CHECK-LABEL: @every_second(
define void @every_second(ptr noalias %out) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %out.to = getelementptr i32, ptr %out, i64 %i
  %old = load i32, ptr %out.to
  %x.at = getelementptr [2 x i32], ptr @evens, i64 %i
  %x = load i32, ptr %x.at
  %new = add i32 %old, %x
  store i32 %new, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %next, 16
  br i1 %go, label %loop, label %done

done:
  ret void
}
