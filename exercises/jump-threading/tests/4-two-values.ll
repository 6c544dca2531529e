; If a < b, then a != b.
; CHECK-LABEL: @less(
; CHECK: br i1
; CHECK-NOT: br i1
define i8 @less(i8 %a, i8 %b) {
entry:
  %less = icmp slt i8 %a, %b
  br i1 %less, label %ask, label %no

ask:
  %differ = icmp ne i8 %a, %b
  br i1 %differ, label %yes, label %never

yes:
  ret i8 1

never:
  ret i8 2

no:
  ret i8 0
}

; If a < b, then a <= b.
; CHECK-LABEL: @signed_below(
; CHECK: br i1
; CHECK-NOT: br i1
define i8 @signed_below(i8 %a, i8 %b) {
entry:
  %test = icmp slt i8 %a, %b
  br i1 %test, label %sle, label %no

sle:
  %is.sle = icmp sle i8 %a, %b
  br i1 %is.sle, label %yes, label %never

never:
  ret i8 2

yes:
  ret i8 1

no:
  ret i8 0
}

; If a > b, then a != b and a >= b.
; CHECK-LABEL: @signed_above(
; CHECK: br i1
; CHECK-NOT: br i1
define i8 @signed_above(i8 %a, i8 %b) {
entry:
  %test = icmp sgt i8 %a, %b
  br i1 %test, label %ne, label %no

ne:
  %is.ne = icmp ne i8 %a, %b
  br i1 %is.ne, label %sge, label %never

sge:
  %is.sge = icmp sge i8 %a, %b
  br i1 %is.sge, label %yes, label %never

never:
  ret i8 2

yes:
  ret i8 1

no:
  ret i8 0
}

; If a < b as unsigned numbers, then a != b and a <= b.
; CHECK-LABEL: @unsigned_below(
; CHECK: br i1
; CHECK-NOT: br i1
define i8 @unsigned_below(i8 %a, i8 %b) {
entry:
  %test = icmp ult i8 %a, %b
  br i1 %test, label %ne, label %no

ne:
  %is.ne = icmp ne i8 %a, %b
  br i1 %is.ne, label %ule, label %never

ule:
  %is.ule = icmp ule i8 %a, %b
  br i1 %is.ule, label %yes, label %never

never:
  ret i8 2

yes:
  ret i8 1

no:
  ret i8 0
}

; If a > b as unsigned numbers, then a != b and a >= b.
; CHECK-LABEL: @unsigned_above(
; CHECK: br i1
; CHECK-NOT: br i1
define i8 @unsigned_above(i8 %a, i8 %b) {
entry:
  %test = icmp ugt i8 %a, %b
  br i1 %test, label %ne, label %no

ne:
  %is.ne = icmp ne i8 %a, %b
  br i1 %is.ne, label %uge, label %never

uge:
  %is.uge = icmp uge i8 %a, %b
  br i1 %is.uge, label %yes, label %never

never:
  ret i8 2

yes:
  ret i8 1

no:
  ret i8 0
}

; If a == b, then a <= b and a >= b.
; CHECK-LABEL: @equal_signed(
; CHECK: br i1
; CHECK-NOT: br i1
define i8 @equal_signed(i8 %a, i8 %b) {
entry:
  %test = icmp eq i8 %a, %b
  br i1 %test, label %sle, label %no

sle:
  %is.sle = icmp sle i8 %a, %b
  br i1 %is.sle, label %sge, label %never

sge:
  %is.sge = icmp sge i8 %a, %b
  br i1 %is.sge, label %yes, label %never

never:
  ret i8 2

yes:
  ret i8 1

no:
  ret i8 0
}

; The same holds for unsigned numbers.
; CHECK-LABEL: @equal_unsigned(
; CHECK: br i1
; CHECK-NOT: br i1
define i8 @equal_unsigned(i8 %a, i8 %b) {
entry:
  %test = icmp eq i8 %a, %b
  br i1 %test, label %ule, label %no

ule:
  %is.ule = icmp ule i8 %a, %b
  br i1 %is.ule, label %uge, label %never

uge:
  %is.uge = icmp uge i8 %a, %b
  br i1 %is.uge, label %yes, label %never

never:
  ret i8 2

yes:
  ret i8 1

no:
  ret i8 0
}

; If a < b, then b > a.
; CHECK-LABEL: @mirrored(
; CHECK: br i1
; CHECK-NOT: br i1
define i8 @mirrored(i8 %a, i8 %b) {
entry:
  %test = icmp slt i8 %a, %b
  br i1 %test, label %sgt, label %no

sgt:
  %is.sgt = icmp sgt i8 %b, %a
  br i1 %is.sgt, label %yes, label %never

never:
  ret i8 2

yes:
  ret i8 1

no:
  ret i8 0
}
