define i1 @is_even(i4 %n) {
entry:
  %zero = icmp eq i4 %n, 0
  br i1 %zero, label %yes, label %ask

ask:
  %less = sub i4 %n, 1
  %answer = call i1 @is_odd(i4 %less)
  ret i1 %answer

yes:
  ret i1 true
}

; This and @is_even call each other. However much is inlined, the pass must end.
define i1 @is_odd(i4 %n) {
  %even = call i1 @is_even(i4 %n)
  %odd = xor i1 %even, true
  ret i1 %odd
}

define i8 @ones(i8 %n) {
entry:
  %zero = icmp eq i8 %n, 0
  br i1 %zero, label %done, label %more

more:
  %half = lshr i8 %n, 1
  %rest = call i8 @ones(i8 %half)
  %bit = and i8 %n, 1
  %sum = add i8 %rest, %bit
  ret i8 %sum

done:
  ret i8 0
}

; A copy of a function that calls itself would still hold a call of it.
; CHECK-LABEL: @count(
; CHECK-NOT: lshr
define i8 @count(i8 %n) {
  %result = call i8 @ones(i8 %n)
  ret i8 %result
}

; CHECK-LABEL: define {{.*}}@halve(
define i8 @halve(i8 %n) {
  %half = lshr i8 %n, 1
  ret i8 %half
}

; It is no obstacle that the caller calls itself.
; CHECK-LABEL: define {{.*}}@length(
; CHECK-NOT: @halve
define i8 @length(i8 %n) {
entry:
  %zero = icmp eq i8 %n, 0
  br i1 %zero, label %done, label %more

more:
  %half = call i8 @halve(i8 %n)
  %rest = call i8 @length(i8 %half)
  %sum = add i8 %rest, 1
  ret i8 %sum

done:
  ret i8 0
}
