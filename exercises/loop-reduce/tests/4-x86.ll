target triple = "x86_64-unknown-linux-gnu"

%point = type { i32, i32, i32 }

; x86-64 forms `a + i*4` for free, so sums would only add work.
; CHECK-LABEL: @copy(
; CHECK-NOT: {{phi.*[[:space:]].*phi}}
define void @copy(ptr %a, ptr %b) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr i32, ptr %b, i64 %i
  %to = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %from
  store i32 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, 8
  br i1 %more, label %loop, label %done

done:
  ret void
}

; A step of 12 is not free, but one sum can be the index of all three arrays.
; CHECK-LABEL: @points(
; CHECK-NOT: {{phi.*[[:space:]].*phi.*[[:space:]].*phi}}
define void @points(ptr %a, ptr %b, ptr %c) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr %point, ptr %b, i64 %i
  %to = getelementptr %point, ptr %a, i64 %i
  %x = load i32, ptr %from
  store i32 %x, ptr %to
  %also = getelementptr %point, ptr %c, i64 %i
  store i32 %x, ptr %also
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, 8
  br i1 %more, label %loop, label %done

done:
  ret void
}

; The counter goes up by 2, so the scale is half of the step.
; CHECK-LABEL: @evens(
; CHECK-NOT: {{phi.*[[:space:]].*phi}}
define void @evens(ptr %a, ptr %b) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 2, %entry ], [ %next, %loop ]
  %from = getelementptr i32, ptr %b, i64 %i
  %to = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %from
  store i32 %x, ptr %to
  %next = add i64 %i, 2
  %more = icmp ult i64 %next, 12
  br i1 %more, label %loop, label %done

done:
  ret void
}

; Each of the four scales is free. The counter is stored, so a sum could not take its place.
; CHECK-LABEL: @scales(
; CHECK-NOT: {{phi.*[[:space:]].*phi}}
define void @scales(ptr %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %byte = getelementptr i8, ptr %a, i64 %i
  %half = getelementptr i16, ptr %a, i64 %i
  %word = getelementptr i32, ptr %a, i64 %i
  %long = getelementptr i64, ptr %a, i64 %i
  store i8 1, ptr %byte
  store i16 2, ptr %half
  store i32 3, ptr %word
  store i64 %i, ptr %long
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, 8
  br i1 %more, label %loop, label %done

done:
  ret void
}

; The counter goes up, and the address down. No scale is negative.
; HAZARD: signedness
; CHECK-LABEL: @against(
define void @against(ptr %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %k = sub i64 7, %i
  %at = getelementptr i32, ptr %a, i64 %k
  %x = trunc i64 %i to i32
  store i32 %x, ptr %at
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, 8
  br i1 %more, label %loop, label %done

done:
  ret void
}

; A product is no address, even if its factor is a scale.
; CHECK-LABEL: @no_address(
define void @no_address(ptr %p) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %far = mul i64 %i, 8
  store volatile i64 %far, ptr %p
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, 8
  br i1 %more, label %loop, label %done

done:
  ret void
}

; An index is extended as signed, so a counter that passes 127 is of no use as one.
; HAZARD: width
; CHECK-LABEL: @narrow_counter(
define void @narrow_counter(ptr %a) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 126, %entry ], [ %next, %loop ]
  %wide = zext i8 %i to i64
  %at = getelementptr i8, ptr %a, i64 %wide
  store i8 %i, ptr %at
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 130
  br i1 %more, label %loop, label %done

done:
  ret void
}

; Two arrays can share a sum as their index. The product has the same step, but is no address.
; CHECK-LABEL: @product_too(
define void @product_too(ptr %a, ptr %b, ptr %p) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %far = mul i64 %i, 12
  %from = getelementptr %point, ptr %b, i64 %i
  %to = getelementptr %point, ptr %a, i64 %i
  %x = load i32, ptr %from
  store i32 %x, ptr %to
  store i64 %far, ptr %p
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, 3
  br i1 %more, label %loop, label %done

done:
  ret void
}

; The first address gets a pointer as its sum. That keeps pace with the second, but is no index.
; CHECK-LABEL: @no_index(
define void @no_index(ptr %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %slow = getelementptr %point, ptr %a, i64 %i
  %fast = getelementptr [2 x %point], ptr %a, i64 %i
  store i32 1, ptr %slow
  store i32 2, ptr %fast
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, 3
  br i1 %more, label %loop, label %done

done:
  ret void
}

; These pointers are running sums already.
; CHECK-LABEL: @walks(
define void @walks(ptr %a, ptr %b) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %from = phi ptr [ %b, %entry ], [ %from.next, %loop ]
  %to = phi ptr [ %a, %entry ], [ %to.next, %loop ]
  %x = load i32, ptr %from
  store i32 %x, ptr %to
  %from.next = getelementptr %point, ptr %from, i64 1
  %to.next = getelementptr %point, ptr %to, i64 1
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, 3
  br i1 %more, label %loop, label %done

done:
  ret void
}

; Two arrays are enough to share a sum, here beside a counter that must stay.
; CHECK-LABEL: @pair(
; CHECK-NOT: {{phi.*[[:space:]].*phi.*[[:space:]].*phi}}
define void @pair(ptr %a, ptr %b) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %here = getelementptr %point, ptr %a, i64 %i
  %there = getelementptr %point, ptr %b, i64 %i
  store i64 %i, ptr %here, align 4
  store i32 7, ptr %there
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, 3
  br i1 %more, label %loop, label %done

done:
  ret void
}
