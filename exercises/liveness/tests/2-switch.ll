; What is live out of a block is what any of its successors needs, however many they are.
define i32 @choose(i32 %which, i32 %a, i32 %b, i32 %c, i32 %d) {
entry:
  switch i32 %which, label %other [
    i32 0, label %zero
    i32 1, label %one
    i32 2, label %two
    i32 3, label %three
  ]

zero:
  ret i32 %a

one:
  ret i32 %b

two:
  ret i32 %c

three:
  ret i32 %d

other:
  ret i32 %which
}

; To test floats for `!=` takes three branches. Two go to one block, and only the third to the other.
; HAZARD: double-edge
define i32 @differ(double %x, double %y, i32 %yes, i32 %no) {
entry:
  %differs = fcmp une double %x, %y
  br i1 %differs, label %unequal, label %equal

unequal:
  ret i32 %yes

equal:
  ret i32 %no
}

define i32 @main() {
  %first = call i32 @choose(i32 2, i32 10, i32 11, i32 12, i32 13)
  call i32 (ptr, ...) @printf(ptr @format, i32 %first)
  %second = call i32 @choose(i32 7, i32 10, i32 11, i32 12, i32 13)
  call i32 (ptr, ...) @printf(ptr @format, i32 %second)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
