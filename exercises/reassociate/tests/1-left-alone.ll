; Each `fadd` rounds, so the grouping matters.
; HAZARD: float
; CHECK-LABEL: @floats(
define float @floats(float %x) {
  %a = fadd float %x, 1.0e10
  %r = fadd float %a, -1.0e10
  ret float %r
}

; Others need `%a`, so it must stay.
; CHECK-LABEL: @shared(
define i8 @shared(i8 %x, ptr %p) {
  %a = add i8 %x, 1
  store i8 %a, ptr %p
  %r = add i8 %a, 3
  ret i8 %r
}

; A counter is in its standard form already, and keeps its `nsw`.
; CHECK-LABEL: @counter(
; CHECK: add nsw
define i8 @counter(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %r, %loop ]
  %r = add nsw i8 %i, 1
  %more = icmp slt i8 %r, %n
  br i1 %more, label %loop, label %done

done:
  ret i8 %r
}

; `%x + 7` is done once, before the loop. Taken apart, it would be done on every trip.
; CHECK-LABEL: @before_the_loop(
; CHECK: add i8 %x, 7
; CHECK: phi
define void @before_the_loop(i8 %x, ptr %p) {
entry:
  %a = add i8 %x, 7
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %r = add i8 %i, %a
  store volatile i8 %r, ptr %p
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 3
  br i1 %more, label %loop, label %done
done:
  ret void
}

; Two loads from one address are two values, and must happen even if one cancels.
; HAZARD: volatile
; CHECK-LABEL: @device(
define i8 @device(ptr %p) {
  %first = load volatile i8, ptr %p
  %second = load volatile i8, ptr %p
  %a = add i8 %first, %second
  %r = sub i8 %a, %first
  ret i8 %r
}

; `or` and `xor` are no sums, and a sum in a narrower type wraps in another place.
; HAZARD: width
; CHECK-LABEL: @not_sums(
define i16 @not_sums(i8 %x) {
  %a = or i8 %x, 1
  %b = add i8 %a, 1
  %c = xor i8 %b, 3
  %d = add i8 %c, 100
  %wide = zext i8 %d to i16
  %r = add i16 %wide, 100
  ret i16 %r
}

; In code that never runs, a sum may be a part of itself.
; HAZARD: unreachable
; CHECK-LABEL: @circular(
define i8 @circular(i8 %x) {
entry:
  ret i8 %x
island:
  %a = add i8 %b, 1
  %b = add i8 %a, 2
  br label %island
}
