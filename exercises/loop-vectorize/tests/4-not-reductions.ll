target triple = "x86_64-unknown-linux-gnu"

; An addition and a multiplication do not mix.
; CHECK-LABEL: @hash(
define i16 @hash(ptr %a, i16 %first, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i16 [ %first, %entry ], [ %new, %loop ]
  %x.at = getelementptr i16, ptr %a, i64 %i
  %x = load i16, ptr %x.at
  %times = mul i16 %old, 31
  %new = add i16 %times, %x
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret i16 %new
}

; Each running total is stored, so each is needed.
; CHECK-LABEL: @running(
define i32 @running(ptr %a, i32 %first, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %new = add i32 %old, %x
  store i32 %new, ptr %x.at
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret i32 %new
}

; The total is subtracted from the element, which turns its sign each trip.
; CHECK-LABEL: @alternating(
define i32 @alternating(ptr %a, i32 %first, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %new = sub i32 %x, %old
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret i32 %new
}

; A second phi hands the total on to a store in the next trip.
; CHECK-LABEL: @one_behind(
define void @one_behind(ptr %a, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ 0, %entry ], [ %new, %loop ]
  %seen = phi i32 [ 0, %entry ], [ %new, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %new = add i32 %old, %x
  store i32 %seen, ptr %x.at
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; The total decides what is added.
; CHECK-LABEL: @capped(
define i32 @capped(ptr %a, i32 %first, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %more = add i32 %old, %x
  %room = icmp slt i32 %old, 9
  %new = select i1 %room, i32 %more, i32 %old
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret i32 %new
}
