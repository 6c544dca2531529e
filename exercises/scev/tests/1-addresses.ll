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
