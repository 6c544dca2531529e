; Once `a eq b` has been tested, %ask picks a second comparison. Only some of those are settled.
; HAZARD: signedness
; CHECK-LABEL: @after_eq(
define i8 @after_eq(i4 %ask, i2 %a, i2 %b) {
entry:
  %test = icmp eq i2 %a, %b
  br i1 %test, label %holds, label %fails

holds:
  switch i4 %ask, label %eq [
    i4 1, label %ne  i4 2, label %ult  i4 3, label %ule
    i4 4, label %ugt  i4 5, label %uge  i4 6, label %slt
    i4 7, label %sle  i4 -8, label %sgt  i4 -7, label %sge
  ]

fails:
  switch i4 %ask, label %eq [
    i4 1, label %ne  i4 2, label %ult  i4 3, label %ule
    i4 4, label %ugt  i4 5, label %uge  i4 6, label %slt
    i4 7, label %sle  i4 -8, label %sgt  i4 -7, label %sge
  ]

eq:
  %is.eq = icmp eq i2 %a, %b
  br i1 %is.eq, label %yes, label %no

ne:
  %is.ne = icmp ne i2 %a, %b
  br i1 %is.ne, label %yes, label %no

ult:
  %is.ult = icmp ult i2 %a, %b
  br i1 %is.ult, label %yes, label %no

ule:
  %is.ule = icmp ule i2 %a, %b
  br i1 %is.ule, label %yes, label %no

ugt:
  %is.ugt = icmp ugt i2 %a, %b
  br i1 %is.ugt, label %yes, label %no

uge:
  %is.uge = icmp uge i2 %a, %b
  br i1 %is.uge, label %yes, label %no

slt:
  %is.slt = icmp slt i2 %a, %b
  br i1 %is.slt, label %yes, label %no

sle:
  %is.sle = icmp sle i2 %a, %b
  br i1 %is.sle, label %yes, label %no

sgt:
  %is.sgt = icmp sgt i2 %a, %b
  br i1 %is.sgt, label %yes, label %no

sge:
  %is.sge = icmp sge i2 %a, %b
  br i1 %is.sge, label %yes, label %no

yes:
  ret i8 1

no:
  ret i8 0
}

; Once `a ult b` has been tested, %ask picks a second comparison. Only some of those are settled.
; HAZARD: signedness
; CHECK-LABEL: @after_ult(
define i8 @after_ult(i4 %ask, i2 %a, i2 %b) {
entry:
  %test = icmp ult i2 %a, %b
  br i1 %test, label %holds, label %fails

holds:
  switch i4 %ask, label %eq [
    i4 1, label %ne  i4 2, label %ult  i4 3, label %ule
    i4 4, label %ugt  i4 5, label %uge  i4 6, label %slt
    i4 7, label %sle  i4 -8, label %sgt  i4 -7, label %sge
  ]

fails:
  switch i4 %ask, label %eq [
    i4 1, label %ne  i4 2, label %ult  i4 3, label %ule
    i4 4, label %ugt  i4 5, label %uge  i4 6, label %slt
    i4 7, label %sle  i4 -8, label %sgt  i4 -7, label %sge
  ]

eq:
  %is.eq = icmp eq i2 %a, %b
  br i1 %is.eq, label %yes, label %no

ne:
  %is.ne = icmp ne i2 %a, %b
  br i1 %is.ne, label %yes, label %no

ult:
  %is.ult = icmp ult i2 %a, %b
  br i1 %is.ult, label %yes, label %no

ule:
  %is.ule = icmp ule i2 %a, %b
  br i1 %is.ule, label %yes, label %no

ugt:
  %is.ugt = icmp ugt i2 %a, %b
  br i1 %is.ugt, label %yes, label %no

uge:
  %is.uge = icmp uge i2 %a, %b
  br i1 %is.uge, label %yes, label %no

slt:
  %is.slt = icmp slt i2 %a, %b
  br i1 %is.slt, label %yes, label %no

sle:
  %is.sle = icmp sle i2 %a, %b
  br i1 %is.sle, label %yes, label %no

sgt:
  %is.sgt = icmp sgt i2 %a, %b
  br i1 %is.sgt, label %yes, label %no

sge:
  %is.sge = icmp sge i2 %a, %b
  br i1 %is.sge, label %yes, label %no

yes:
  ret i8 1

no:
  ret i8 0
}

; Once `a ugt b` has been tested, %ask picks a second comparison. Only some of those are settled.
; HAZARD: signedness
; CHECK-LABEL: @after_ugt(
define i8 @after_ugt(i4 %ask, i2 %a, i2 %b) {
entry:
  %test = icmp ugt i2 %a, %b
  br i1 %test, label %holds, label %fails

holds:
  switch i4 %ask, label %eq [
    i4 1, label %ne  i4 2, label %ult  i4 3, label %ule
    i4 4, label %ugt  i4 5, label %uge  i4 6, label %slt
    i4 7, label %sle  i4 -8, label %sgt  i4 -7, label %sge
  ]

fails:
  switch i4 %ask, label %eq [
    i4 1, label %ne  i4 2, label %ult  i4 3, label %ule
    i4 4, label %ugt  i4 5, label %uge  i4 6, label %slt
    i4 7, label %sle  i4 -8, label %sgt  i4 -7, label %sge
  ]

eq:
  %is.eq = icmp eq i2 %a, %b
  br i1 %is.eq, label %yes, label %no

ne:
  %is.ne = icmp ne i2 %a, %b
  br i1 %is.ne, label %yes, label %no

ult:
  %is.ult = icmp ult i2 %a, %b
  br i1 %is.ult, label %yes, label %no

ule:
  %is.ule = icmp ule i2 %a, %b
  br i1 %is.ule, label %yes, label %no

ugt:
  %is.ugt = icmp ugt i2 %a, %b
  br i1 %is.ugt, label %yes, label %no

uge:
  %is.uge = icmp uge i2 %a, %b
  br i1 %is.uge, label %yes, label %no

slt:
  %is.slt = icmp slt i2 %a, %b
  br i1 %is.slt, label %yes, label %no

sle:
  %is.sle = icmp sle i2 %a, %b
  br i1 %is.sle, label %yes, label %no

sgt:
  %is.sgt = icmp sgt i2 %a, %b
  br i1 %is.sgt, label %yes, label %no

sge:
  %is.sge = icmp sge i2 %a, %b
  br i1 %is.sge, label %yes, label %no

yes:
  ret i8 1

no:
  ret i8 0
}

; Once `a slt b` has been tested, %ask picks a second comparison. Only some of those are settled.
; HAZARD: signedness
; CHECK-LABEL: @after_slt(
define i8 @after_slt(i4 %ask, i2 %a, i2 %b) {
entry:
  %test = icmp slt i2 %a, %b
  br i1 %test, label %holds, label %fails

holds:
  switch i4 %ask, label %eq [
    i4 1, label %ne  i4 2, label %ult  i4 3, label %ule
    i4 4, label %ugt  i4 5, label %uge  i4 6, label %slt
    i4 7, label %sle  i4 -8, label %sgt  i4 -7, label %sge
  ]

fails:
  switch i4 %ask, label %eq [
    i4 1, label %ne  i4 2, label %ult  i4 3, label %ule
    i4 4, label %ugt  i4 5, label %uge  i4 6, label %slt
    i4 7, label %sle  i4 -8, label %sgt  i4 -7, label %sge
  ]

eq:
  %is.eq = icmp eq i2 %a, %b
  br i1 %is.eq, label %yes, label %no

ne:
  %is.ne = icmp ne i2 %a, %b
  br i1 %is.ne, label %yes, label %no

ult:
  %is.ult = icmp ult i2 %a, %b
  br i1 %is.ult, label %yes, label %no

ule:
  %is.ule = icmp ule i2 %a, %b
  br i1 %is.ule, label %yes, label %no

ugt:
  %is.ugt = icmp ugt i2 %a, %b
  br i1 %is.ugt, label %yes, label %no

uge:
  %is.uge = icmp uge i2 %a, %b
  br i1 %is.uge, label %yes, label %no

slt:
  %is.slt = icmp slt i2 %a, %b
  br i1 %is.slt, label %yes, label %no

sle:
  %is.sle = icmp sle i2 %a, %b
  br i1 %is.sle, label %yes, label %no

sgt:
  %is.sgt = icmp sgt i2 %a, %b
  br i1 %is.sgt, label %yes, label %no

sge:
  %is.sge = icmp sge i2 %a, %b
  br i1 %is.sge, label %yes, label %no

yes:
  ret i8 1

no:
  ret i8 0
}

; Once `a sgt b` has been tested, %ask picks a second comparison. Only some of those are settled.
; HAZARD: signedness
; CHECK-LABEL: @after_sgt(
define i8 @after_sgt(i4 %ask, i2 %a, i2 %b) {
entry:
  %test = icmp sgt i2 %a, %b
  br i1 %test, label %holds, label %fails

holds:
  switch i4 %ask, label %eq [
    i4 1, label %ne  i4 2, label %ult  i4 3, label %ule
    i4 4, label %ugt  i4 5, label %uge  i4 6, label %slt
    i4 7, label %sle  i4 -8, label %sgt  i4 -7, label %sge
  ]

fails:
  switch i4 %ask, label %eq [
    i4 1, label %ne  i4 2, label %ult  i4 3, label %ule
    i4 4, label %ugt  i4 5, label %uge  i4 6, label %slt
    i4 7, label %sle  i4 -8, label %sgt  i4 -7, label %sge
  ]

eq:
  %is.eq = icmp eq i2 %a, %b
  br i1 %is.eq, label %yes, label %no

ne:
  %is.ne = icmp ne i2 %a, %b
  br i1 %is.ne, label %yes, label %no

ult:
  %is.ult = icmp ult i2 %a, %b
  br i1 %is.ult, label %yes, label %no

ule:
  %is.ule = icmp ule i2 %a, %b
  br i1 %is.ule, label %yes, label %no

ugt:
  %is.ugt = icmp ugt i2 %a, %b
  br i1 %is.ugt, label %yes, label %no

uge:
  %is.uge = icmp uge i2 %a, %b
  br i1 %is.uge, label %yes, label %no

slt:
  %is.slt = icmp slt i2 %a, %b
  br i1 %is.slt, label %yes, label %no

sle:
  %is.sle = icmp sle i2 %a, %b
  br i1 %is.sle, label %yes, label %no

sgt:
  %is.sgt = icmp sgt i2 %a, %b
  br i1 %is.sgt, label %yes, label %no

sge:
  %is.sge = icmp sge i2 %a, %b
  br i1 %is.sge, label %yes, label %no

yes:
  ret i8 1

no:
  ret i8 0
}
