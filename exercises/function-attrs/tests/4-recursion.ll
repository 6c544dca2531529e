; All that could touch memory is a call of itself.
; CHECK-LABEL: define {{.*}}@gcd(
; CHECK-SAME: memory(none)
define i4 @gcd(i4 %a, i4 %b) {
entry:
  %last = icmp eq i4 %b, 0
  br i1 %last, label %done, label %again

again:
  %rest = urem i4 %a, %b
  %gcd = call i4 @gcd(i4 %b, i4 %rest)
  ret i4 %gcd

done:
  ret i4 %a
}

; Two functions hand a pointer to and fro, and one reads through it.
; CHECK-LABEL: define {{.*}}@ping(
; CHECK-DAG: readonly
; CHECK-DAG: captures(none)
; CHECK-DAG: memory(argmem: read)
define i8 @ping(ptr %p, i2 %n) {
  %less = sub i2 %n, 1
  %byte = call i8 @pong(ptr %p, i2 %less)
  ret i8 %byte
}

; CHECK-LABEL: define {{.*}}@pong(
define i8 @pong(ptr %p, i2 %n) {
entry:
  %last = icmp eq i2 %n, 0
  br i1 %last, label %done, label %again

again:
  %far = call i8 @ping(ptr %p, i2 %n)
  ret i8 %far

done:
  %byte = load i8, ptr %p
  ret i8 %byte
}

; In a ring of three that touches nothing, all three must be supposed so at once.
; CHECK-LABEL: define {{.*}}@one(
; CHECK-SAME: memory(none)
define i2 @one(i2 %n) {
entry:
  %last = icmp eq i2 %n, 0
  br i1 %last, label %done, label %again

again:
  %far = call i2 @two(i2 %n)
  ret i2 %far

done:
  ret i2 1
}

; CHECK-LABEL: define {{.*}}@two(
; CHECK-SAME: memory(none)
define i2 @two(i2 %n) {
  %far = call i2 @three(i2 %n)
  ret i2 %far
}

; CHECK-LABEL: define {{.*}}@three(
; CHECK-SAME: memory(none)
define i2 @three(i2 %n) {
  %less = sub i2 %n, 1
  %far = call i2 @one(i2 %less)
  ret i2 %far
}
