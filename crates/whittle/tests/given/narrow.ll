target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @blend(
; CHECK: lshr i16
; CHECK-NOT: i32
define i8 @blend(i8 noundef %first, i8 noundef %b) {
entry:
  %slot = alloca i8
  store i8 %first, ptr %slot
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i8, ptr %slot, i64 %i
  %a = load i8, ptr %p
  %x = zext i8 %a to i32
  %y = zext i8 %b to i32
  %u = mul i32 %x, 77
  %v = mul i32 %y, 179
  %s = add i32 %u, %v
  %r = lshr i32 %s, 8
  %low = trunc i32 %r to i8
  store i8 %low, ptr %p
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 1
  br i1 %more, label %loop, label %done
done:
  ret i8 %low
}

; CHECK-LABEL: @signed_shift(
; CHECK: ashr i16
; CHECK-NOT: i32
define i8 @signed_shift(i8 noundef %first, i8 noundef %b) {
entry:
  %slot = alloca i8
  store i8 %first, ptr %slot
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i8, ptr %slot, i64 %i
  %a = load i8, ptr %p
  %x = zext i8 %a to i32
  %y = zext i8 %b to i32
  %s = sub i32 %x, %y
  %r = ashr i32 %s, 2
  %low = trunc i32 %r to i8
  store i8 %low, ptr %p
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 1
  br i1 %more, label %loop, label %done
done:
  ret i8 %low
}

; CHECK-LABEL: @chosen(
; CHECK: icmp sgt i16
; CHECK-NOT: i32
define i8 @chosen(i8 noundef %first, i8 noundef %b) {
entry:
  %slot = alloca i8
  store i8 %first, ptr %slot
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i8, ptr %slot, i64 %i
  %a = load i8, ptr %p
  %x = zext i8 %a to i32
  %y = zext i8 %b to i32
  %s = add i32 %x, %y
  %c = icmp sgt i32 %s, 300
  %r = select i1 %c, i32 %x, i32 %s
  %low = trunc i32 %r to i8
  store i8 %low, ptr %p
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 1
  br i1 %more, label %loop, label %done
done:
  ret i8 %low
}

; CHECK-LABEL: @mean(
; CHECK: lshr i8
; CHECK-NOT: i32
define i8 @mean(i8 noundef %first, i8 noundef %b) {
entry:
  %slot = alloca i8
  store i8 %first, ptr %slot
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i8, ptr %slot, i64 %i
  %a = load i8, ptr %p
  %x = zext i8 %a to i32
  %y = zext i8 %b to i32
  %s = add i32 %x, %y
  %t = add i32 %s, 1
  %r = lshr i32 %t, 1
  %low = trunc i32 %r to i8
  store i8 %low, ptr %p
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 1
  br i1 %more, label %loop, label %done
done:
  ret i8 %low
}

; CHECK-LABEL: @saturated_sum(
; CHECK: @llvm.uadd.sat.i8
; CHECK-NOT: i32
define i8 @saturated_sum(i8 noundef %first, i8 noundef %b) {
entry:
  %slot = alloca i8
  store i8 %first, ptr %slot
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i8, ptr %slot, i64 %i
  %a = load i8, ptr %p
  %x = zext i8 %a to i32
  %y = zext i8 %b to i32
  %s = add i32 %x, %y
  %r = call i32 @llvm.umin.i32(i32 %s, i32 255)
  %low = trunc i32 %r to i8
  store i8 %low, ptr %p
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 1
  br i1 %more, label %loop, label %done
done:
  ret i8 %low
}

; CHECK-LABEL: @saturated_difference(
; CHECK: @llvm.usub.sat.i8
; CHECK-NOT: i32
define i8 @saturated_difference(i8 noundef %first, i8 noundef %b) {
entry:
  %slot = alloca i8
  store i8 %first, ptr %slot
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i8, ptr %slot, i64 %i
  %a = load i8, ptr %p
  %x = zext i8 %a to i32
  %y = zext i8 %b to i32
  %s = sub i32 %x, %y
  %r = call i32 @llvm.smax.i32(i32 %s, i32 0)
  %low = trunc i32 %r to i8
  store i8 %low, ptr %p
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 1
  br i1 %more, label %loop, label %done
done:
  ret i8 %low
}

; CHECK-LABEL: @distance(
; CHECK-COUNT-2: @llvm.usub.sat.i8
; CHECK-NOT: i32
define i8 @distance(i8 noundef %first, i8 noundef %b) {
entry:
  %slot = alloca i8
  store i8 %first, ptr %slot
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i8, ptr %slot, i64 %i
  %a = load i8, ptr %p
  %x = zext i8 %a to i32
  %y = zext i8 %b to i32
  %s = sub i32 %x, %y
  %r = call i32 @llvm.abs.i32(i32 %s, i1 true)
  %low = trunc i32 %r to i8
  store i8 %low, ptr %p
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 1
  br i1 %more, label %loop, label %done
done:
  ret i8 %low
}

; CHECK-LABEL: @clipped(
; CHECK: @llvm.sadd.sat.i8
; CHECK-NOT: i32
define i8 @clipped(i8 noundef %first, i8 noundef %b) {
entry:
  %slot = alloca i8
  store i8 %first, ptr %slot
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i8, ptr %slot, i64 %i
  %a = load i8, ptr %p
  %x = sext i8 %a to i32
  %y = sext i8 %b to i32
  %s = add i32 %x, %y
  %t = call i32 @llvm.smax.i32(i32 %s, i32 -128)
  %r = call i32 @llvm.smin.i32(i32 %t, i32 127)
  %low = trunc i32 %r to i8
  store i8 %low, ptr %p
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 1
  br i1 %more, label %loop, label %done
done:
  ret i8 %low
}

; CHECK-LABEL: @narrow_already(
; CHECK: lshr i16
define i8 @narrow_already(i8 noundef %first, i16 noundef %k) {
entry:
  %slot = alloca i8
  store i8 %first, ptr %slot
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i8, ptr %slot, i64 %i
  %a = load i8, ptr %p
  %x = zext i8 %a to i16
  %product = mul i16 %x, 3
  %quarter = lshr i16 %product, 2
  %sum = add i16 %quarter, %k
  %low = trunc i16 %sum to i8
  store i8 %low, ptr %p
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 1
  br i1 %more, label %loop, label %done
done:
  ret i8 %low
}
