target triple = "x86_64-unknown-linux-gnu"

; The largest of the lanes is the largest of all.
; CHECK-LABEL: @largest(
; CHECK: @llvm.vector.reduce.smax
define i16 @largest(ptr %a, i16 %first, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i16 [ %first, %entry ], [ %new, %loop ]
  %x.at = getelementptr i16, ptr %a, i64 %i
  %x = load i16, ptr %x.at
  %new = call i16 @llvm.smax.i16(i16 %old, i16 %x)
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret i16 %new
}

; Zero would not do for the other lanes here.
; CHECK-LABEL: @common_bits(
; CHECK: @llvm.vector.reduce.and
define i32 @common_bits(ptr %a, i32 %first, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %new = and i32 %old, %x
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret i32 %new
}

; Only some trips add to the sum.
; CHECK-LABEL: @some(
; CHECK: @llvm.vector.reduce.add
define i32 @some(ptr %a, i32 %first, i5 %last) {
entry:
  %n = zext i5 %last to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %x.at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %more = add i32 %old, %x
  %keep = icmp sgt i32 %x, 2
  %new = select i1 %keep, i32 %more, i32 %old
  %next = add nsw i64 %i, 1
  %go = icmp slt i64 %i, %n
  br i1 %go, label %loop, label %done

done:
  ret i32 %new
}
