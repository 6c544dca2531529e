; The arrays may overlap. The copies keep each load after the store before it, so that does no harm.
; CHECK-LABEL: @copy(
; CHECK-COUNT-3: store
define void @copy(ptr %to, ptr %from, i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %source = getelementptr i8, ptr %from, i8 %i
  %byte = load i8, ptr %source
  %target = getelementptr i8, ptr %to, i8 %i
  store i8 %byte, ptr %target
  %next = add nsw i8 %i, 1
  %go = icmp slt i8 %next, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}
