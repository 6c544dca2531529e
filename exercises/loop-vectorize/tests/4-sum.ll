target triple = "x86_64-unknown-linux-gnu"

; The sum starts from `%first`, which must count once.
; CHECK-LABEL: @sum(
; CHECK: @llvm.vector.reduce.add
define i32 @sum(ptr %a, i32 %first, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %new = add i32 %old, %x
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret i32 %new
}

; The same for a product.
; CHECK-LABEL: @product(
; CHECK: @llvm.vector.reduce.mul
define i16 @product(ptr %a, i16 %first, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i16 [ %first, %entry ], [ %new, %loop ]
  %x.at = getelementptr i16, ptr %a, i64 %i
  %x = load i16, ptr %x.at
  %new = mul i16 %old, %x
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret i16 %new
}

; And for `xor`.
; CHECK-LABEL: @parity(
; CHECK: @llvm.vector.reduce.xor
define i32 @parity(ptr %a, i32 %first, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %new = xor i32 %x, %old
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret i32 %new
}
