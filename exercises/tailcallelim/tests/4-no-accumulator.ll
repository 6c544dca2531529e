; Subtraction cannot be regrouped.
define i8 @alternating(i8 %n) {
entry:
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %more

more:
  %less = lshr i8 %n, 1
  %rest = call i8 @alternating(i8 %less)
  %result = sub i8 %n, %rest
  ret i8 %result

done:
  ret i8 0
}

; Both operands are the result of the call.
define i8 @doubled(i8 %n) {
entry:
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %more

more:
  %less = lshr i8 %n, 1
  %rest = call i8 @doubled(i8 %less)
  %result = add i8 %rest, %rest
  ret i8 %result

done:
  ret i8 1
}

; Here the call is on the left of a subtraction, which cannot be swapped either.
define i8 @reduced(i8 %n) {
entry:
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %more

more:
  %less = lshr i8 %n, 1
  %rest = call i8 @reduced(i8 %less)
  %result = sub i8 %rest, %n
  ret i8 %result

done:
  ret i8 100
}

; A shift cannot be regrouped either.
define i8 @shifted(i8 %n) {
entry:
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %more

more:
  %less = lshr i8 %n, 1
  %rest = call i8 @shifted(i8 %less)
  %result = shl i8 %rest, 1
  ret i8 %result

done:
  ret i8 1
}

; The other operand is computed from the result of the call.
define i8 @tripled(i8 %n) {
entry:
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %more

more:
  %less = lshr i8 %n, 1
  %rest = call i8 @tripled(i8 %less)
  %twice = shl i8 %rest, 1
  %result = add i8 %rest, %twice
  ret i8 %result

done:
  ret i8 1
}

; Two operations wait for the call, and only the second is returned.
define i8 @horner(i8 %n) {
entry:
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %more

more:
  %less = lshr i8 %n, 1
  %rest = call i8 @horner(i8 %less)
  %scaled = mul i8 %rest, 3
  %result = add i8 %scaled, %n
  ret i8 %result

done:
  ret i8 1
}

; An addition follows the call, but is not what is returned.
define i8 @drops_sum(i8 %n) {
entry:
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %more

more:
  %less = lshr i8 %n, 1
  %rest = call i8 @drops_sum(i8 %less)
  %unused = add i8 %rest, %n
  ret i8 %n

done:
  ret i8 1
}

; The other operand is loaded after the call, which has changed it by then.
define i8 @reads_later(i8 %n, ptr %p) {
entry:
  store i8 %n, ptr %p, align 1
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %more

more:
  %less = lshr i8 %n, 1
  %rest = call i8 @reads_later(i8 %less, ptr %p)
  %now = load i8, ptr %p, align 1
  %result = add i8 %rest, %now
  ret i8 %result

done:
  ret i8 0
}

; Each sum of floats is rounded. From the inside out every 1 counts, and from the outside in none.
; HAZARD: float
define float @rounded(i8 %n, float %x) {
entry:
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %more

more:
  %less = lshr i8 %n, 1
  %rest = call float @rounded(i8 %less, float 1.0)
  %result = fadd float %rest, %x
  ret float %result

done:
  ret float 0.0
}

; This gives @rounded a number so large that adding 1 does not change it.
define float @rounds(i8 %n) {
  %sum = call float @rounded(i8 %n, float 16777216.0)
  ret float %sum
}
