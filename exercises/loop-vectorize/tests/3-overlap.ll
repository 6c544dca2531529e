target triple = "x86_64-unknown-linux-gnu"

; Nothing says that the arrays are apart.
; CHECK-LABEL: @copy(
; CHECK: store <{{[0-9]+}} x i32>
define void @copy(ptr %out, ptr %a, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %y = add i32 %x, 1
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; The same, with every gap from -64 to 63 bytes.
; CHECK-LABEL: @shifted(
; CHECK: store <{{[0-9]+}} x i32>
define void @shifted(ptr %base, i7 %gap) {
entry:
  %a = getelementptr i8, ptr %base, i64 64
  %out = getelementptr i8, ptr %a, i7 %gap
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at, align 1
  %y = add i32 %x, 1
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %y, ptr %out.to, align 1
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, 17
  br i1 %go, label %loop, label %done

done:
  ret void
}
