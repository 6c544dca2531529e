; The key matches the second case.
; CHECK-LABEL: @matches(
; CHECK: ret i8 20
define i8 @matches() {
entry:
  %key = add i8 1, 1
  switch i8 %key, label %join [
    i8 1, label %one
    i8 2, label %two
  ]

one:
  br label %join

two:
  br label %join

join:
  %n = phi i8 [ 0, %entry ], [ 10, %one ], [ 20, %two ]
  ret i8 %n
}

; It matches none, so only the default runs.
; CHECK-LABEL: @misses(
; CHECK: ret i8 0
define i8 @misses() {
entry:
  switch i8 9, label %join [
    i8 1, label %one
  ]

one:
  br label %join

join:
  %n = phi i8 [ 0, %entry ], [ 10, %one ]
  ret i8 %n
}

; The cases are in no order, and the first differs from the key only above bit 63.
; HAZARD: width, signedness
; CHECK-LABEL: @wide(
; CHECK: ret i8 20
define i8 @wide() {
entry:
  switch i128 -1, label %join [
    i128 18446744073709551615, label %one
    i128 5, label %one
    i128 -1, label %two
  ]
one:
  br label %join
two:
  br label %join
join:
  %n = phi i8 [ 0, %entry ], [ 10, %one ], [ 20, %two ]
  ret i8 %n
}
