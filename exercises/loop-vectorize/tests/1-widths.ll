target triple = "x86_64-unknown-linux-gnu"

; The lanes get wider on the way, and there are still as many.
; CHECK-LABEL: @widen(
; CHECK: sext <{{[0-9]+}} x i16>
; CHECK: store <{{[0-9]+}} x i32>
define void @widen(ptr noalias %out, ptr noalias %a, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i16, ptr %a, i64 %i
  %x = load i16, ptr %x.at
  %y = sext i16 %x to i32
  %out.to = getelementptr i32, ptr %out, i64 %i
  store i32 %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}

; The second argument of `llvm.abs` is one constant, and never a vector.
; CHECK-LABEL: @magnitude(
; CHECK: call <{{[0-9]+}} x i16> @llvm.abs
define void @magnitude(ptr noalias %out, ptr noalias %a, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr i16, ptr %a, i64 %i
  %x = load i16, ptr %x.at
  %y = call i16 @llvm.abs.i16(i16 %x, i1 false)
  %out.to = getelementptr i16, ptr %out, i64 %i
  store i16 %y, ptr %out.to
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret void
}
