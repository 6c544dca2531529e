declare void @show(i32)

; The entry runs before both arms and the join, so one product serves them all.
; CHECK-LABEL: @everywhere(
; CHECK: mul
; CHECK-NOT: mul
; CHECK-LABEL: @chain(
define i32 @everywhere(i32 %a, i32 %b, i1 %c) {
entry:
  %first = mul i32 %a, %b
  call void @show(i32 %first)
  br i1 %c, label %then, label %join

then:
  %second = mul i32 %a, %b
  call void @show(i32 %second)
  br label %join

join:
  %third = mul i32 %b, %a
  ret i32 %third
}

; Once the sums are one value, so are the quotients.
; CHECK: udiv
; CHECK-NOT: udiv
define i32 @chain(i32 %a, i32 %b) {
  %sum1 = add i32 %a, %b
  %part1 = udiv i32 %sum1, 7
  call void @show(i32 %part1)
  %sum2 = add i32 %a, %b
  %part2 = udiv i32 %sum2, 7
  ret i32 %part2
}

; Floats can trade places too, and so can the sides of a comparison if it is turned round.
; CHECK-LABEL: @turned(
; CHECK: fadd
; CHECK-NOT: fadd
; CHECK: fmul
; CHECK-NOT: fmul
; CHECK: fcmp
; CHECK-NOT: fcmp
; CHECK: icmp
; CHECK-NOT: icmp
define i1 @turned(i2 %i, i2 %j) {
  %x = sitofp i2 %i to float
  %y = sitofp i2 %j to float
  %sum1 = fadd float %x, %y
  %sum2 = fadd float %y, %x
  %product1 = fmul float %x, %y
  %product2 = fmul float %y, %x
  %less1 = fcmp olt float %sum1, %product1
  %less2 = fcmp ogt float %product2, %sum2
  %below1 = icmp ult i2 %i, %j
  %below2 = icmp ugt i2 %j, %i
  %one = and i1 %less1, %below1
  %other = or i1 %less2, %below2
  %result = xor i1 %one, %other
  ret i1 %result
}

declare i8 @hash(i8) memory(none)

; This call may throw or never return, so one must stay. If that comes back, so would the second.
; HAZARD: unwind, no-return
; CHECK-LABEL: @asked_again(
; CHECK: call i8 @hash
; CHECK-NOT: call i8 @hash
define i8 @asked_again(i1 %c) {
entry:
  %first = call i8 @hash(i8 1)
  br i1 %c, label %then, label %else

then:
  %second = call i8 @hash(i8 1)
  ret i8 %second

else:
  ret i8 0
}
