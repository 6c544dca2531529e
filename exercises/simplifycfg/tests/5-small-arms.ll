; The negation may overflow when it is not wanted, but poison that is not selected does no harm.
; HAZARD: poison
; CHECK-LABEL: @magnitude(
; CHECK-NOT: br
define i8 @magnitude(i8 %x) {
entry:
  %negative = icmp slt i8 %x, 0
  br i1 %negative, label %flip, label %join

flip:
  %flipped = sub nsw i8 0, %x
  br label %join

join:
  %n = phi i8 [ %flipped, %flip ], [ %x, %entry ]
  ret i8 %n
}

; Once the inner `if` is a select, the outer one has a short arm.
; CHECK-LABEL: @sign(
; CHECK-NOT: br
define i8 @sign(i8 %x) {
entry:
  %positive = icmp sgt i8 %x, 0
  br i1 %positive, label %outer, label %rest

rest:
  %negative = icmp slt i8 %x, 0
  br i1 %negative, label %minus, label %outer

minus:
  br label %outer

outer:
  %n = phi i8 [ 1, %entry ], [ 0, %rest ], [ -1, %minus ]
  ret i8 %n
}

; Both arms have work to move, and in one the order matters. The two sums differ in a flag.
; HAZARD: flags
; CHECK-LABEL: @two_arms(
define i4 @two_arms(i1 %which, i4 %x) {
entry:
  br i1 %which, label %left, label %right

left:
  %strict = add nsw i4 %x, 1
  br label %join

right:
  %loose = add i4 %x, 1
  %flipped = xor i4 %loose, 5
  br label %join

join:
  %n = phi i4 [ %strict, %left ], [ %flipped, %right ]
  ret i4 %n
}

; The arms are harmless, but lead to different joins.
; CHECK-LABEL: @two_joins(
define i8 @two_joins(i2 %key, i1 %which, i8 %x) {
entry:
  switch i2 %key, label %test [
    i2 0, label %first
    i2 1, label %second
  ]

test:
  br i1 %which, label %left, label %right

left:
  %up = add i8 %x, 1
  br label %first

right:
  %down = sub i8 %x, 1
  br label %second

first:
  %a = phi i8 [ 0, %entry ], [ %up, %left ]
  ret i8 %a

second:
  %b = phi i8 [ 1, %entry ], [ %down, %right ]
  ret i8 %b
}

; %arm is harmless, but %entry leads there too, and still needs the sum.
; CHECK-LABEL: @two_ways_to_an_arm(
define i8 @two_ways_to_an_arm(i2 %key, i1 %which, i8 %x) {
entry:
  switch i2 %key, label %test [
    i2 0, label %arm
    i2 1, label %join
  ]

test:
  br i1 %which, label %arm, label %join

arm:
  %sum = add i8 %x, 1
  br label %join

join:
  %n = phi i8 [ 0, %entry ], [ 7, %test ], [ %sum, %arm ]
  ret i8 %n
}

; Both edges lead to the same arm. There is nothing to choose, and only one block to erase.
; HAZARD: double-edge
; CHECK-LABEL: @same_arm(
define i8 @same_arm(i2 %key, i1 %which, i8 %x) {
entry:
  switch i2 %key, label %test [
    i2 0, label %join
  ]

test:
  br i1 %which, label %arm, label %arm

arm:
  %sum = add i8 %x, 1
  br label %join

join:
  %n = phi i8 [ 0, %entry ], [ %sum, %arm ]
  ret i8 %n
}
