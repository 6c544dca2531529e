; Euclid's algorithm. One parameter is passed on in the place of the other.
; CHECK-LABEL: define {{.*}}@gcd(
; CHECK-NOT: call {{.*}}@gcd
define i8 @gcd(i8 %a, i8 %b) {
entry:
  %stop = icmp eq i8 %b, 0
  br i1 %stop, label %done, label %more

more:
  %rest = urem i8 %a, %b
  %result = call i8 @gcd(i8 %b, i8 %rest)
  ret i8 %result

done:
  ret i8 %a
}

; Three parameters move round, each into the place of another. The second call never runs.
; HAZARD: unreachable
; CHECK-LABEL: define {{.*}}@rotate(
define i8 @rotate(i2 %n, i8 %a, i8 %b, i8 %c) {
entry:
  %stop = icmp eq i2 %n, 0
  br i1 %stop, label %done, label %more

more:
  %less = sub i2 %n, 1
  %result = call i8 @rotate(i2 %less, i8 %c, i8 %a, i8 %b)
  ret i8 %result

dead:
  %itself = add i8 %itself, 1
  %never = call i8 @rotate(i2 0, i8 %itself, i8 %b, i8 %c)
  ret i8 %never

done:
  ret i8 %a
}
