define internal i8 @sign(i8 %x) {
entry:
  %negative = icmp slt i8 %x, 0
  br i1 %negative, label %minus, label %plus

minus:
  ret i8 -1

plus:
  ret i8 1
}

; The second `ret` comes to life only after the first call has been given a result.
define i8 @late(i8 %x) {
entry:
  %first = call i8 @sign(i8 5)
  %positive = icmp sgt i8 %first, 0
  br i1 %positive, label %then, label %else

then:
  %second = call i8 @sign(i8 %x)
  ret i8 %second

else:
  ret i8 0
}

define internal i8 @same(i8 %x) {
  ret i8 %x
}

define internal i8 @relay() {
  %result = call i8 @same(i8 1)
  ret i8 %result
}

; The result is 1 at first, and varies later. Every call must hear of that, in whatever function.
define i8 @all_told(i8 %x) {
entry:
  %first = call i8 @same(i8 1)
  %second = call i8 @relay()
  %both = and i8 %first, %second
  %one = icmp eq i8 %both, 1
  br i1 %one, label %then, label %else

then:
  %third = call i8 @same(i8 %x)
  ret i8 %third

else:
  ret i8 0
}
