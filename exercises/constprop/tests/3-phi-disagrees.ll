; Every value is a constant, but they are not all the same one.
define i32 @third_differs(i8 %which) {
entry:
  switch i8 %which, label %join [
    i8 1, label %one
    i8 2, label %two
  ]

one:
  br label %join

two:
  br label %join

join:
  %result = phi i32 [ 7, %entry ], [ 7, %one ], [ 8, %two ]
  ret i32 %result
}

; One value is a constant, but the other could be anything.
define i32 @one_unknown(i1 %which, i32 %x) {
entry:
  br i1 %which, label %other, label %join

other:
  br label %join

join:
  %result = phi i32 [ 7, %entry ], [ %x, %other ]
  ret i32 %result
}

; 0.0 and -0.0 compare equal, but they are two constants.
; HAZARD: float
define double @two_zeros(i1 %which) {
entry:
  br i1 %which, label %other, label %join

other:
  br label %join

join:
  %result = phi double [ 0.0, %entry ], [ -0.0, %other ]
  ret double %result
}

; The first and the last agree, and the one between them does not.
; CHECK-LABEL: @second_differs(
define i32 @second_differs(i8 %which) {
entry:
  switch i8 %which, label %join [
    i8 1, label %one
    i8 2, label %two
  ]
one:
  br label %join
two:
  br label %join
join:
  %result = phi i32 [ 7, %entry ], [ 8, %one ], [ 7, %two ]
  ret i32 %result
}

@table = global [2 x i8] zeroinitializer
declare void @show(i128, <2 x i8>, { i8, i8 }, ptr)

; Each pair of constants differs only a little: in bit 64, a lane, a field or an offset.
; HAZARD: width, vector, aggregate, offset
; CHECK-LABEL: @nearly_alike(
define void @nearly_alike(i1 %which) {
entry:
  br i1 %which, label %other, label %join
other:
  br label %join
join:
  %wide = phi i128 [ 1, %entry ], [ 18446744073709551617, %other ]
  %lanes = phi <2 x i8> [ <i8 1, i8 1>, %entry ], [ <i8 1, i8 2>, %other ]
  %pair = phi { i8, i8 } [ { i8 1, i8 1 }, %entry ], [ { i8 1, i8 2 }, %other ]
  %at = phi ptr [ @table, %entry ], [ getelementptr (i8, ptr @table, i64 1), %other ]
  call void @show(i128 %wide, <2 x i8> %lanes, { i8, i8 } %pair, ptr %at)
  ret void
}

; Poison and `undef` are constants, but neither may take the place of the 7.
; HAZARD: poison, undef
; CHECK-LABEL: @vague(
define i8 @vague(i1 %which) {
entry:
  br i1 %which, label %other, label %join
other:
  br label %join
join:
  %a = phi i8 [ poison, %entry ], [ 7, %other ]
  %b = phi i8 [ undef, %entry ], [ 7, %other ]
  %sum = add i8 %a, %b
  ret i8 %sum
}

; Only the phi itself brings nothing new. Another phi does, even one in the same block.
; CHECK-LABEL: @trade_places(
define i8 @trade_places(i1 %twice) {
entry:
  br label %loop
loop:
  %a = phi i8 [ 1, %entry ], [ %b, %loop ]
  %b = phi i8 [ 2, %entry ], [ %a, %loop ]
  %again = phi i1 [ %twice, %entry ], [ false, %loop ]
  br i1 %again, label %loop, label %done
done:
  ret i8 %a
}

; In a block that never runs, a phi may have no value but itself.
; HAZARD: unreachable
; CHECK-LABEL: @only_itself(
define i8 @only_itself() {
entry:
  ret i8 0
island:
  %self = phi i8 [ %self, %island ]
  br label %island
}
