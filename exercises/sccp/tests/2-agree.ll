; Both values are 6.
; CHECK-LABEL: @agree(
; CHECK: ret i8 6
define i8 @agree(i1 %which) {
entry:
  %product = mul i8 2, 3
  br i1 %which, label %other, label %join

other:
  br label %join

join:
  %n = phi i8 [ %product, %entry ], [ 6, %other ]
  ret i8 %n
}

; Two constants that differ give a value that varies.
; CHECK-LABEL: @differ(
define i8 @differ(i1 %which) {
entry:
  br i1 %which, label %other, label %join

other:
  br label %join

join:
  %n = phi i8 [ 5, %entry ], [ 6, %other ]
  ret i8 %n
}

; So do a constant and a parameter.
; CHECK-LABEL: @parameter(
define i8 @parameter(i1 %which, i8 %x) {
entry:
  br i1 %which, label %other, label %join

other:
  br label %join

join:
  %n = phi i8 [ 5, %entry ], [ %x, %other ]
  ret i8 %n
}

; And a constant and something that was loaded.
; CHECK-LABEL: @loaded(
define i8 @loaded(i1 %which, ptr %p) {
entry:
  br i1 %which, label %other, label %join

other:
  %stored = load i8, ptr %p
  br label %join

join:
  %n = phi i8 [ 5, %entry ], [ %stored, %other ]
  ret i8 %n
}

@table = global [2 x i8] zeroinitializer
declare void @show(double, i128, <2 x i8>, { i8, i8 }, ptr)

; Each pair of constants differs only a little: in a sign, bit 64, a lane, a field or an offset.
; HAZARD: float, width, vector, aggregate, offset
; CHECK-LABEL: @nearly_alike(
define void @nearly_alike(i1 %which) {
entry:
  br i1 %which, label %other, label %join
other:
  br label %join
join:
  %zero = phi double [ 0.0, %entry ], [ -0.0, %other ]
  %wide = phi i128 [ 1, %entry ], [ 18446744073709551617, %other ]
  %lanes = phi <2 x i8> [ <i8 1, i8 1>, %entry ], [ <i8 1, i8 2>, %other ]
  %pair = phi { i8, i8 } [ { i8 1, i8 1 }, %entry ], [ { i8 1, i8 2 }, %other ]
  %at = phi ptr [ @table, %entry ], [ getelementptr (i8, ptr @table, i64 1), %other ]
  call void @show(double %zero, i128 %wide, <2 x i8> %lanes, { i8, i8 } %pair, ptr %at)
  ret void
}

; Every entry counts, and not only the first two.
; CHECK-LABEL: @third_differs(
define i8 @third_differs(i8 %key) {
entry:
  switch i8 %key, label %join [
    i8 1, label %one
    i8 2, label %two
  ]
one:
  br label %join
two:
  br label %join
join:
  %n = phi i8 [ 7, %entry ], [ 7, %one ], [ 8, %two ]
  ret i8 %n
}
