; CHECK-LABEL: @constants_meet(
; CHECK-NEXT: %r = add nuw nsw i8 %x, 4
define i8 @constants_meet(i8 %x) {
  %a = add nsw nuw i8 %x, 1
  %r = add nsw nuw i8 %a, 3
  ret i8 %r
}

; CHECK-LABEL: @constants_wrap(
; CHECK-NEXT: %r = add i8 %x, -56
define i8 @constants_wrap(i8 %x) {
  %a = add nsw i8 %x, 100
  %r = add nsw i8 %a, 100
  ret i8 %r
}

; CHECK-LABEL: @masks_meet(
; CHECK-NEXT: %r = and i8 %x, 4
define i8 @masks_meet(i8 %x) {
  %a = and i8 %x, 12
  %r = and i8 %a, 6
  ret i8 %r
}

; CHECK-LABEL: @difference_plus(
; CHECK-NEXT: %r = sub i8 12, %x
define i8 @difference_plus(i8 %x) {
  %a = sub i8 9, %x
  %r = add i8 %a, 3
  ret i8 %r
}

; CHECK-LABEL: @not_plus_one(
; CHECK-NEXT: %r = sub i8 0, %x
define i8 @not_plus_one(i8 %x) {
  %a = xor i8 %x, -1
  %r = add i8 %a, 1
  ret i8 %r
}

; CHECK-LABEL: @minus_sum(
; CHECK-NEXT: %r = sub i8 7, %x
define i8 @minus_sum(i8 %x) {
  %a = add i8 %x, 2
  %r = sub i8 9, %a
  ret i8 %r
}

; CHECK-LABEL: @minus_difference(
; CHECK-NEXT: %r = add i8 %x, 7
define i8 @minus_difference(i8 %x) {
  %a = sub i8 2, %x
  %r = sub i8 9, %a
  ret i8 %r
}

; CHECK-LABEL: @times_shifted_one(
; CHECK-NEXT: %r = shl i4 %x, %n
define i4 @times_shifted_one(i4 %x, i4 %n) {
  %a = shl i4 1, %n
  %r = mul i4 %x, %a
  ret i4 %r
}

; CHECK-LABEL: @over_shifted_one(
; CHECK-NEXT: %r = lshr i4 %x, %n
define i4 @over_shifted_one(i4 %x, i4 %n) {
  %a = shl i4 1, %n
  %r = udiv i4 %x, %a
  ret i4 %r
}

; CHECK-LABEL: @modulo_shifted_one(
; CHECK: %r = and i4 %x
define i4 @modulo_shifted_one(i4 %x, i4 %n) {
  %a = shl i4 1, %n
  %r = urem i4 %x, %a
  ret i4 %r
}

; CHECK-LABEL: @never_negative(
; CHECK: %r = udiv i8 %a, 3
define i8 @never_negative(i8 %x) {
  %a = lshr i8 %x, 1
  %r = sdiv i8 %a, 3
  ret i8 %r
}

; CHECK-LABEL: @counter(
; CHECK: %r = urem i8 %i, 3
define i8 @counter(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %r = srem i8 %i, 3
  %next = add nsw i8 %i, 50
  %more = icmp slt i8 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret i8 %r
}

; CHECK-LABEL: @exact(
; CHECK-NEXT: ashr exact i8 %x, 3
; CHECK-NEXT: %r = mul i8 {{.*}}, -85
define i8 @exact(i8 %x) {
  %r = sdiv exact i8 %x, 24
  ret i8 %r
}

; CHECK-LABEL: @exact_and_wide(
; CHECK-NOT: udiv
define i64 @exact_and_wide(i32 %x) {
  %a = zext i32 %x to i64
  %b = mul i64 %a, 56
  %r = udiv exact i64 %b, 56
  ret i64 %r
}

; CHECK-LABEL: @distance(
; CHECK-NEXT: ret i64 %n
define i64 @distance(ptr %p, i64 %n) {
  %q = getelementptr i8, ptr %p, i64 %n
  %a = ptrtoint ptr %q to i64
  %b = ptrtoint ptr %p to i64
  %r = sub i64 %a, %b
  ret i64 %r
}

; CHECK-LABEL: @two_quotients(
; CHECK-NEXT: udiv i8 %x, 100
define i8 @two_quotients(i8 %x) {
  %a = udiv i8 %x, 10
  %r = udiv i8 %a, 10
  ret i8 %r
}

; CHECK-LABEL: @nothing_left(
; CHECK-NEXT: ret i8 0
define i8 @nothing_left(i8 %x) {
  %a = udiv i8 %x, 20
  %r = udiv i8 %a, 13
  ret i8 %r
}

; CHECK-LABEL: @quarter(
; CHECK-NEXT: fmul double %x, -{{2.5|0.25}}
define double @quarter(double %x) {
  %r = fdiv double %x, -4.0
  ret double %r
}

; CHECK-LABEL: @inexact_reciprocals(
; CHECK-NOT: fmul
define float @inexact_reciprocals(float %x) {
  %third = fdiv float %x, 3.0
  %r = fdiv float %third, 0x36A0000000000000
  ret float %r
}

; CHECK-LABEL: @there_and_back(
; CHECK-NEXT: %r = add i8 %x, %y
define i8 @there_and_back(i8 %x, i8 %y) {
  %a = mul nuw i8 %x, 6
  %b = udiv i8 %a, 6
  %c = mul nsw i8 %y, -3
  %d = sdiv i8 %c, -3
  %r = add i8 %b, %d
  ret i8 %r
}

; CHECK-LABEL: @negative_on_no_trip(
; CHECK: urem i8
define i8 @negative_on_no_trip() {
entry:
  br label %loop
loop:
  %seed = phi i8 [ 1, %entry ], [ %next, %loop ]
  %first = phi i1 [ true, %entry ], [ false, %loop ]
  %product = mul nsw i8 %seed, 13
  %next = srem i8 %product, 7
  br i1 %first, label %loop, label %done
done:
  ret i8 %next
}
