@table0.0 = global i8 0

; CHECK-LABEL: @with_holes(
; CHECK-NOT: switch
; CHECK: getelementptr i32, ptr @table1.0
define i32 @with_holes(i8 %x) {
entry:
  switch i8 %x, label %other [ i8 -1, label %case0 i8 0, label %case1 i8 2, label %case2 ]
case0:
  br label %join
case1:
  br label %join
case2:
  br label %join
other:
  br label %join
join:
  %r = phi i32 [ 3, %case0 ], [ 19, %case1 ], [ 4, %case2 ], [ 9, %other ]
  ret i32 %r
}

; CHECK-LABEL: @on_a_line(
; CHECK-NOT: switch
; CHECK: mul i32 {{.*}}, 10
define i32 @on_a_line(i8 %x) {
entry:
  switch i8 %x, label %other [ i8 5, label %case0 i8 6, label %case1 i8 7, label %case2 ]
case0:
  br label %join
case1:
  br label %join
case2:
  br label %join
other:
  br label %join
join:
  %r = phi i32 [ 10, %case0 ], [ 20, %case1 ], [ 30, %case2 ], [ 9, %other ]
  ret i32 %r
}

; CHECK-LABEL: @in_a_word(
; CHECK-NOT: switch
; CHECK: lshr i64 132865
define i8 @in_a_word(i8 %x) {
entry:
  switch i8 %x, label %other [ i8 125, label %case0 i8 126, label %case1 i8 127, label %case2 ]
case0:
  br label %join
case1:
  br label %join
case2:
  br label %join
other:
  br label %join
join:
  %r = phi i8 [ 1, %case0 ], [ 7, %case1 ], [ 2, %case2 ], [ 0, %other ]
  ret i8 %r
}

; CHECK-LABEL: @complete(
; CHECK-NOT: icmp
; CHECK: load i32
define i32 @complete(i8 %x) {
entry:
  switch i8 %x, label %other [ i8 0, label %case0 i8 1, label %case1 i8 3, label %case2 ]
case0:
  br label %join
case1:
  br label %join
case2:
  br label %join
other:
  unreachable
join:
  %r = phi i32 [ 5, %case0 ], [ 3, %case1 ], [ 8, %case2 ]
  ret i32 %r
}

; CHECK-LABEL: @sparse(
; CHECK: switch
define i32 @sparse(i8 %x) {
entry:
  switch i8 %x, label %other [ i8 0, label %case0 i8 1, label %case1 i8 100, label %case2 ]
case0:
  br label %join
case1:
  br label %join
case2:
  br label %join
other:
  br label %join
join:
  %r = phi i32 [ 5, %case0 ], [ 3, %case1 ], [ 8, %case2 ], [ 9, %other ]
  ret i32 %r
}

; CHECK-LABEL: @reflected(
; CHECK: load i16
; CHECK-NOT: phi
define i16 @reflected(i16 noundef %first) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %crc = phi i16 [ %first, %entry ], [ %new, %loop ]
  %bit = and i16 %crc, 1
  %is_clear = icmp eq i16 %bit, 0
  %half = lshr i16 %crc, 1
  %mixed = xor i16 %half, -24575
  %new = select i1 %is_clear, i16 %half, i16 %mixed
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 8
  br i1 %more, label %loop, label %done
done:
  ret i16 %new
}

; CHECK-LABEL: @forward(
; CHECK: load i16
; CHECK-NOT: phi
define i16 @forward(i16 noundef %first) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %crc = phi i16 [ %first, %entry ], [ %new, %loop ]
  %is_set = icmp slt i16 %crc, 0
  %twice = shl i16 %crc, 1
  %mixed = xor i16 %twice, 4129
  %new = select i1 %is_set, i16 %mixed, i16 %twice
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 8
  br i1 %more, label %loop, label %done
done:
  ret i16 %new
}

; CHECK-LABEL: @with_data(
; CHECK-COUNT-2: load i8
; CHECK-NOT: phi
define i8 @with_data(i8 noundef %first, i8 noundef %byte) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %crc = phi i8 [ %first, %entry ], [ %new, %loop ]
  %data = phi i8 [ %byte, %entry ], [ %rest, %loop ]
  %both = xor i8 %crc, %data
  %bit = and i8 %both, 1
  %mask = sub i8 0, %bit
  %term = and i8 %mask, -116
  %half = lshr i8 %crc, 1
  %new = xor i8 %half, %term
  %rest = lshr i8 %data, 1
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 8
  br i1 %more, label %loop, label %done
done:
  ret i8 %new
}

; CHECK-LABEL: @carries(
; CHECK: phi
define i8 @carries(i8 noundef %first) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %crc = phi i8 [ %first, %entry ], [ %new, %loop ]
  %half = lshr i8 %crc, 1
  %new = add i8 %half, %crc
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 8
  br i1 %more, label %loop, label %done
done:
  ret i8 %new
}

@mine = thread_local global i8 0

; CHECK-LABEL: @per_thread(
; CHECK: switch
define ptr @per_thread(i8 %x) {
entry:
  switch i8 %x, label %join [ i8 0, label %own  i8 1, label %join  i8 2, label %own ]
own:
  br label %join
join:
  %r = phi ptr [ @mine, %own ], [ null, %entry ], [ null, %entry ]
  ret ptr %r
}
