; Both calls pass 4, so the division is by a constant.
; CHECK-LABEL: define {{.*}}@share(
; CHECK: udiv i8 %total, 4
define internal i8 @share(i8 %total, i8 %ways) {
  %each = udiv i8 %total, %ways
  ret i8 %each
}

; CHECK-LABEL: define {{.*}}@both(
define i8 @both(i4 %a, i4 %b) {
  %x = zext i4 %a to i8
  %y = zext i4 %b to i8
  %four = add i8 2, 2
  %first = call i8 @share(i8 %x, i8 4)
  %second = call i8 @share(i8 %y, i8 %four)
  %sum = add i8 %first, %second
  ret i8 %sum
}

; Its call passes more arguments than it has parameters.
; CHECK-LABEL: define {{.*}}@from(
define internal i8 @from(i8 %x, i8 %start, ...) {
  %difference = sub i8 %start, %x
  ret i8 %difference
}

; A call in a block that nothing leads to has no say, and may even use itself.
; HAZARD: unreachable
; CHECK-LABEL: define {{.*}}@further(
define i8 @further(i8 %x) {
entry:
  %result = call i8 (i8, i8, ...) @from(i8 %x, i8 5, i32 1)
  ret i8 %result

dead:
  %itself = call i8 (i8, i8, ...) @from(i8 1, i8 %itself)
  ret i8 %itself
}

; Both parameters are constant, and decide a `switch` that has two edges to one block.
; HAZARD: double-edge
; CHECK-LABEL: define {{.*}}@pick(
; CHECK-NOT: switch
; CHECK-NOT: {{\[ %value|ret i8 %value}}
define internal i8 @pick(i8 %key, i8 %value) {
entry:
  switch i8 %key, label %other [
    i8 1, label %join
    i8 2, label %join
  ]

other:
  br label %join

join:
  %result = phi i8 [ %value, %entry ], [ %value, %entry ], [ 0, %other ]
  ret i8 %result
}

; CHECK-LABEL: define {{.*}}@picks(
define i8 @picks() {
  %result = call i8 @pick(i8 2, i8 7)
  ret i8 %result
}
