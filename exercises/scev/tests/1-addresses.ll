%pair = type { i32, i64 }

; An index is scaled by the size of an element, and a field adds its offset.
; CHECK-LABEL: @field:
; CHECK-NOT: %second = unknown
define void @field(ptr %p, i64 %k) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %second = getelementptr %pair, ptr %p, i64 %k, i32 1
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; Each level of an array has its own stride, and a narrow index is signed.
; CHECK-LABEL: @grid:
; CHECK-NOT: %cell = unknown
define void @grid(ptr %p, i8 %row, i8 %column) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %cell = getelementptr [10 x i16], ptr %p, i8 %row, i8 %column
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; The offsets of all the fields on the way add up. A stride may need more than 32 bits, and an index
; may be negative.
; HAZARD: offset
; CHECK-LABEL: @deep:
; CHECK-NOT: %inner = unknown
; CHECK-NOT: %distant = unknown
; CHECK-NOT: %behind = unknown
define void @deep(ptr %p, i64 %k) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %inner = getelementptr { i64, %pair }, ptr %p, i64 -1, i32 1, i32 1
  %distant = getelementptr [5000000000 x i8], ptr %p, i64 %k, i64 7
  %behind = getelementptr { [5000000000 x i8], i8 }, ptr %p, i64 0, i32 1
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}
