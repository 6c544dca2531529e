; A `sext` of a counter with `nsw` is a chain, and so is the address.
; CHECK-LABEL: @signed:
; CHECK-NOT: %wide = unknown
; CHECK-NOT: %at = unknown
define void @signed(ptr %p, i8 %from) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %k = phi i8 [ %from, %entry ], [ %up, %loop ]
  %wide = sext i8 %k to i64
  %at = getelementptr i32, ptr %p, i64 %wide
  %up = add nsw i8 %k, 1
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; So is a `zext` of one with `nuw`.
; CHECK-LABEL: @unsigned:
; CHECK-NOT: %wide = unknown
; CHECK-NOT: %at = unknown
define void @unsigned(ptr %p, i8 %from) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %k = phi i8 [ %from, %entry ], [ %up, %loop ]
  %wide = zext i8 %k to i64
  %at = getelementptr i32, ptr %p, i64 %wide
  %up = add nuw i8 %k, 1
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; With no flag, the index can jump from 127 to -128.
; CHECK-LABEL: @wraps:
define void @wraps(ptr %p, i8 %from) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %k = phi i8 [ %from, %entry ], [ %up, %loop ]
  %wide = sext i8 %k to i64
  %at = getelementptr i32, ptr %p, i64 %wide
  %up = add i8 %k, 1
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; With the wrong flag, it can jump from 255 to 0.
; CHECK-LABEL: @crossed:
define void @crossed(ptr %p, i8 %from) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %k = phi i8 [ %from, %entry ], [ %up, %loop ]
  %wide = zext i8 %k to i64
  %at = getelementptr i32, ptr %p, i64 %wide
  %up = add nsw i8 %k, 1
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}
