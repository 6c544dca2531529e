; Each arm knows the condition, and so its opposite too.
; CHECK-LABEL: @asked_twice(
; CHECK-DAG: ret i1 true
; CHECK-DAG: ret i1 false
; CHECK-LABEL: @is_seven(
define i1 @asked_twice(i32 %a, i32 %b) {
entry:
  %less = icmp slt i32 %a, %b
  br i1 %less, label %then, label %else

then:
  %not_less = icmp sge i32 %a, %b
  ret i1 %not_less

else:
  %again = icmp slt i32 %a, %b
  %flipped = xor i1 %again, true
  ret i1 %flipped
}

; Where `x != 7` is false, `x` is 7. Where it is true, `x` is not known.
; CHECK: ret i32 42
define i32 @is_seven(i32 %x) {
entry:
  %differs = icmp ne i32 %x, 7
  br i1 %differs, label %other, label %seven

seven:
  %product = mul i32 %x, 6
  ret i32 %product

other:
  ret i32 %x
}

; A case of a `switch` knows its value, unless it shares its block.
; HAZARD: double-edge
; CHECK-LABEL: @cases(
; CHECK: ret i8 9
define i8 @cases(i8 %x) {
entry:
  switch i8 %x, label %rest [
    i8 3, label %three
    i8 4, label %shared
    i8 5, label %shared
  ]

three:
  %square = mul i8 %x, %x
  ret i8 %square

shared:
  ret i8 %x

rest:
  ret i8 0
}

; An instruction's result gets a fact as a parameter does, and it holds further down too.
; CHECK-LABEL: @further_down(
; CHECK: ret i8 42
define i8 @further_down(i4 %x, i1 %c) {
entry:
  %next = add i4 %x, 1
  %wide = zext i4 %next to i8
  %same = icmp eq i8 %wide, 7
  br i1 %same, label %seven, label %other

seven:
  br i1 %c, label %below, label %other

below:
  %product = mul i8 %wide, 6
  ret i8 %product

other:
  ret i8 %wide
}

; Every case learns its value, however wide. The default learns none.
; HAZARD: width
; CHECK-LABEL: @every_case(
; CHECK-DAG: ret i128 3
; CHECK-DAG: ret i128 -3
define i128 @every_case(i2 %small) {
entry:
  %x = sext i2 %small to i128
  switch i128 %x, label %rest [
    i128 1, label %up
    i128 -1, label %down
  ]

up:
  %plus = mul i128 %x, 3
  ret i128 %plus

down:
  %minus = mul i128 %x, 3
  ret i128 %minus

rest:
  ret i128 %x
}

; No slot is at `null`, but a branch may still ask. Its markers can name nothing else.
; CHECK-LABEL: @null_slot(
define i32 @null_slot(i32 %x) {
entry:
  %slot = alloca i32
  %missing = icmp eq ptr %slot, null
  br i1 %missing, label %never, label %done

never:
  call void @llvm.lifetime.start.p0(ptr %slot)
  store volatile i32 %x, ptr %slot
  call void @llvm.lifetime.end.p0(ptr %slot)
  br label %done

done:
  ret i32 %x
}
