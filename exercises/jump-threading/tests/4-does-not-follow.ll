; If a >= b, they may or may not be equal.
define i8 @at_least(i8 %a, i8 %b) {
entry:
  %test = icmp sge i8 %a, %b
  br i1 %test, label %ask, label %no

ask:
  %differ = icmp ne i8 %a, %b
  br i1 %differ, label %yes, label %no

yes:
  ret i8 1

no:
  ret i8 0
}

; A signed comparison says nothing of the unsigned one.
; HAZARD: signedness
define i8 @other_sign(i8 %a, i8 %b) {
entry:
  %test = icmp slt i8 %a, %b
  br i1 %test, label %ask, label %no

ask:
  %below = icmp ult i8 %a, %b
  br i1 %below, label %yes, label %no

yes:
  ret i8 1

no:
  ret i8 0
}

; Above 5 need not be above 10, and a test of %a says nothing of %b.
define i8 @weaker(i8 %a, i8 %b) {
entry:
  %test = icmp sgt i8 %a, 5
  br i1 %test, label %ask, label %no

ask:
  %large = icmp sgt i8 %a, 10
  br i1 %large, label %other, label %no

other:
  %also = icmp sgt i8 %b, 5
  br i1 %also, label %yes, label %no

yes:
  ret i8 1

no:
  ret i8 0
}

; That a < b says nothing of a < c.
; CHECK-LABEL: @third_value(
define i8 @third_value(i3 %a, i3 %b, i3 %c) {
entry:
  %test = icmp slt i3 %a, %b
  br i1 %test, label %ask, label %other

ask:
  %asked = icmp slt i3 %a, %c
  br i1 %asked, label %yes, label %no

other:
  ret i8 2

yes:
  ret i8 1

no:
  ret i8 0
}

; Nor does it of c < b.
; CHECK-LABEL: @other_left(
define i8 @other_left(i3 %a, i3 %b, i3 %c) {
entry:
  %test = icmp slt i3 %a, %b
  br i1 %test, label %ask, label %other

ask:
  %asked = icmp slt i3 %c, %b
  br i1 %asked, label %yes, label %no

other:
  ret i8 2

yes:
  ret i8 1

no:
  ret i8 0
}

; Only one of the two bounds is a constant.
; CHECK-LABEL: @one_constant(
define i8 @one_constant(i3 %a, i3 %b) {
entry:
  %test = icmp ult i3 %a, 2
  br i1 %test, label %ask, label %other

ask:
  %asked = icmp ult i3 %a, %b
  br i1 %asked, label %yes, label %no

other:
  ret i8 2

yes:
  ret i8 1

no:
  ret i8 0
}

; If a <= b, then b >= a. Whether b <= a is still open.
; CHECK-LABEL: @turned_round(
define i8 @turned_round(i3 %a, i3 %b) {
entry:
  %test = icmp sle i3 %a, %b
  br i1 %test, label %ask, label %other

ask:
  %asked = icmp sle i3 %b, %a
  br i1 %asked, label %yes, label %no

other:
  ret i8 2

yes:
  ret i8 1

no:
  ret i8 0
}

; A number that is at least 2 need not be at least 3.
; CHECK-LABEL: @off_by_one(
define i8 @off_by_one(i4 %a) {
entry:
  %test = icmp sge i4 %a, 2
  br i1 %test, label %ask, label %other

ask:
  %asked = icmp sge i4 %a, 3
  br i1 %asked, label %yes, label %no

other:
  ret i8 2

yes:
  ret i8 1

no:
  ret i8 0
}

; A number below 2 may be negative, and then it is large as an unsigned one.
; HAZARD: signedness
; CHECK-LABEL: @negative(
define i8 @negative(i4 %a) {
entry:
  %test = icmp slt i4 %a, 2
  br i1 %test, label %ask, label %other

ask:
  %asked = icmp ult i4 %a, 5
  br i1 %asked, label %yes, label %no

other:
  ret i8 2

yes:
  ret i8 1

no:
  ret i8 0
}

; An unsigned number above 5 may be negative as a signed one.
; HAZARD: signedness
; CHECK-LABEL: @large(
define i8 @large(i4 %a) {
entry:
  %test = icmp ugt i4 %a, 5
  br i1 %test, label %ask, label %other

ask:
  %asked = icmp sgt i4 %a, 2
  br i1 %asked, label %yes, label %no

other:
  ret i8 2

yes:
  ret i8 1

no:
  ret i8 0
}

; A number that is not 1 may still be 2.
; CHECK-LABEL: @not_that_one(
define i8 @not_that_one(i3 %a) {
entry:
  %test = icmp ne i3 %a, 1
  br i1 %test, label %ask, label %other

ask:
  %asked = icmp eq i3 %a, 2
  br i1 %asked, label %yes, label %no

other:
  ret i8 2

yes:
  ret i8 1

no:
  ret i8 0
}

; The first bound is 2 to the 64th and 1, which does not fit an `i64`.
; HAZARD: width
; CHECK-LABEL: @wide_bound(
define i8 @wide_bound(i128 %a) {
entry:
  %test = icmp ult i128 %a, 18446744073709551617
  br i1 %test, label %ask, label %other

ask:
  %asked = icmp ult i128 %a, 2
  br i1 %asked, label %yes, label %no

other:
  ret i8 2

yes:
  ret i8 1

no:
  ret i8 0
}

; If a < b is false, a >= b may be false too: one of them may be a NaN.
; HAZARD: float
; CHECK-LABEL: @unordered(
define i8 @unordered(float %a, float %b) {
entry:
  %test = fcmp olt float %a, %b
  br i1 %test, label %other, label %ask

ask:
  %asked = fcmp oge float %a, %b
  br i1 %asked, label %yes, label %no

other:
  ret i8 2

yes:
  ret i8 1

no:
  ret i8 0
}

; From %then the phi is %b, of which nothing is known.
; CHECK-LABEL: @other_entry(
define i8 @other_entry(i3 %a, i3 %b) {
entry:
  %test = icmp slt i3 %a, 0
  br i1 %test, label %then, label %ask

then:
  br label %ask

ask:
  %n = phi i3 [ %b, %then ], [ %a, %entry ]
  %asked = icmp slt i3 %n, 0
  br i1 %asked, label %yes, label %no

yes:
  ret i8 1

no:
  ret i8 0
}

; The pointers are equal here, but may come from different objects. The store must keep its own.
; HAZARD: provenance
; CHECK-LABEL: @equal_pointers(
define void @equal_pointers(ptr %p, ptr %q) {
entry:
  %test = icmp eq ptr %p, %q
  br i1 %test, label %ask, label %done

ask:
  store i8 1, ptr %p
  %differ = icmp ne ptr %p, %q
  br i1 %differ, label %done, label %same

same:
  store i8 2, ptr %q
  br label %done

done:
  ret void
}

; Once %entry skips %side, %poll is the header of a loop. On the way back to it, what is known of %x
; is about the last trip's.
; HAZARD: irreducible
; CHECK-LABEL: @stale_fact(
define void @stale_fact(i1 %which, ptr %count) {
entry:
  store i8 0, ptr %count
  br i1 %which, label %poll, label %side

side:
  %go = phi i1 [ false, %entry ], [ true, %poll ]
  br i1 %go, label %poll, label %done

poll:
  %old = load i8, ptr %count
  %x = add i8 %old, 1
  store i8 %x, ptr %count
  %more = icmp ugt i8 3, %x
  br i1 %more, label %side, label %done

done:
  ret void
}

; Every `i4` is at most 7. To call that "below 8" would wrap round to -8.
; HAZARD: signedness
; CHECK-LABEL: @at_the_top(
define i8 @at_the_top(i4 %a) {
entry:
  %test = icmp sle i4 %a, 7
  br i1 %test, label %ask, label %no

ask:
  %negative = icmp slt i4 %a, 0
  br i1 %negative, label %yes, label %no

yes:
  ret i8 1

no:
  ret i8 0
}
