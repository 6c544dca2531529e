target triple = "riscv64-unknown-linux-gnu"

; RISC-V would take a shift and an add for each `a + i*4`.
; CHECK-LABEL: @fill(
; CHECK: phi
; CHECK-NOT: {{mul|shl}}
; CHECK-NOT: getelementptr {{.*(i16|i32|%point|x i8\]), ptr .*, i[0-9]+ %}}
define void @fill(ptr %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 7, ptr %at
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, 8
  br i1 %more, label %loop, label %done

done:
  ret void
}

; A load, downward, by a narrow counter.
; CHECK-LABEL: @backward(
; CHECK: phi
; CHECK-NOT: {{mul|shl}}
; CHECK-NOT: getelementptr {{.*(i16|i32|%point|x i8\]), ptr .*, i[0-9]+ %}}
define i16 @backward(ptr %a) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 7, %entry ], [ %next, %loop ]
  %sum = phi i16 [ 0, %entry ], [ %total, %loop ]
  %wide = sext i32 %i to i64
  %at = getelementptr i16, ptr %a, i64 %wide
  %x = load i16, ptr %at
  %total = add i16 %sum, %x
  %next = add nsw i32 %i, -1
  %more = icmp ne i32 %i, 0
  br i1 %more, label %loop, label %done

done:
  ret i16 %total
}
