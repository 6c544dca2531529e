declare void @abort() noreturn

define i8 @sign(i8 %x) {
entry:
  %below = icmp slt i8 %x, 0
  br i1 %below, label %negative, label %other

negative:
  ret i8 -1

other:
  %above = icmp sgt i8 %x, 0
  br i1 %above, label %positive, label %zero

positive:
  ret i8 1

zero:
  ret i8 0
}

; The callee returns in three places, which must meet again.
; CHECK-LABEL: @away_from_zero(
; CHECK-NOT: call
define i8 @away_from_zero(i8 %x) {
  %step = call i8 @sign(i8 %x)
  %result = add i8 %x, %step
  ret i8 %result
}

; CHECK-LABEL: define {{.*}}@give_up(
define i8 @give_up() {
  call void @abort()
  unreachable
}

; This callee never returns, but its result is used all the same.
; HAZARD: no-return
; CHECK-LABEL: define {{.*}}@checked(
define i8 @checked(i1 %ok, i8 %x) {
entry:
  br i1 %ok, label %join, label %fail

fail:
  %never = call i8 @give_up()
  br label %join

join:
  %result = phi i8 [ %x, %entry ], [ %never, %fail ]
  ret i8 %result
}
