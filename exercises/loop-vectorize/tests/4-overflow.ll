target triple = "x86_64-unknown-linux-gnu"

@swings = constant [64 x i8] c"\64\9C\64\9C\64\9C\64\9C\64\9C\64\9C\64\9C\64\9C\64\9C\64\9C\64\9C\64\9C\64\9C\64\9C\64\9C\64\9C\64\9C\64\9C\64\9C\64\9C\64\9C\64\9C\64\9C\64\9C\64\9C\64\9C\64\9C\64\9C\64\9C\64\9C\64\9C\64\9C"

; 100 - 100 + 100 ... never overflows. The sum of every other element does.
; CHECK-LABEL: @swing(
; CHECK: @llvm.vector.reduce.add
define i8 @swing(i6 %last) {
entry:
  %end = zext i6 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i8 [ 0, %entry ], [ %new, %loop ]
  %x.at = getelementptr i8, ptr @swings, i64 %i
  %x = load i8, ptr %x.at
  %new = add nsw i8 %old, %x
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %end
  br i1 %go, label %loop, label %done

done:
  ret i8 %new
}
