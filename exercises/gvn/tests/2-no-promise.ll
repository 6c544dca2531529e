declare void @show(i8)

; The false edge goes to `%join`, but so does another, so `%join` knows nothing of `%x`.
define i8 @two_ways_in(i8 %x) {
entry:
  %differs = icmp ne i8 %x, 7
  br i1 %differs, label %then, label %join

then:
  call void @show(i8 %x)
  br label %join

join:
  ret i8 %x
}

; Equal is not the same: -0.0 equals 0.0.
; HAZARD: float
define float @zero(float %x) {
entry:
  %is_zero = fcmp oeq float %x, 0.0
  br i1 %is_zero, label %then, label %else

then:
  ret float %x

else:
  ret float 1.0
}

; The edge to `%never` says that 0 is 7. A constant must get no fact: the struct has no field 7.
define i32 @decided(ptr %p) {
entry:
  switch i32 0, label %rest [
    i32 7, label %never
  ]

never:
  %field = getelementptr { i32, i32 }, ptr %p, i64 1, i32 0
  %value = load i32, ptr %field
  ret i32 %value

rest:
  ret i32 0
}

; Both edges of the branch go to one block, and so do a case and the default.
; HAZARD: double-edge
define i2 @both_edges(i1 %c, i2 %x) {
entry:
  br i1 %c, label %next, label %next

next:
  switch i2 %x, label %shared [
    i2 1, label %shared
  ]

shared:
  %result = select i1 %c, i2 %x, i2 0
  ret i2 %result
}

; The edge back to the header says that `%n` is 0. But the header has another way in.
define i2 @back_edge(i2 %n) {
entry:
  br label %loop

loop:
  %x = phi i2 [ %n, %entry ], [ 1, %latch ]
  %is_zero = icmp eq i2 %x, 0
  br i1 %is_zero, label %latch, label %done

latch:
  %was_zero = icmp eq i2 %n, 0
  br i1 %was_zero, label %loop, label %done

done:
  %sum = add i2 %x, %n
  ret i2 %sum
}

; Only an equality gives a value: not a false `eq`, and not an order, whether true or false.
define i4 @bounds(i4 %x) {
entry:
  %is_two = icmp eq i4 %x, 2
  br i1 %is_two, label %two, label %other

two:
  ret i4 0

other:
  %at_most = icmp ule i4 %x, 5
  br i1 %at_most, label %low, label %high

low:
  ret i4 %x

high:
  ret i4 %x
}

; A false `and` does not say which operand is false, nor a true `or` which is true.
define i1 @halves(i1 %a, i1 %b, i1 %c, i1 %d) {
entry:
  %both = and i1 %a, %b
  br i1 %both, label %next, label %not_both

not_both:
  %one = xor i1 %a, %b
  ret i1 %one

next:
  %either = or i1 %c, %d
  br i1 %either, label %some, label %none

some:
  %other = xor i1 %c, %d
  ret i1 %other

none:
  ret i1 false
}

; What holds for an `and` or an `or` of one bit does not hold for more.
; HAZARD: width
define i2 @bits(i2 %a, i2 %b) {
entry:
  %common = and i2 %a, %b
  switch i2 %common, label %next [
    i2 1, label %low_bit
  ]

low_bit:
  %sum = add i2 %a, %b
  ret i2 %sum

next:
  %all = or i2 %a, %b
  switch i2 %all, label %rest [
    i2 2, label %high_bit
  ]

high_bit:
  %gap = sub i2 %a, %b
  ret i2 %gap

rest:
  ret i2 0
}

@first = global i8 0

; `%p` may point at whatever lies just after `@first`. The end of `@first` may not be used for that.
; HAZARD: provenance
; CHECK-LABEL: @past_the_end(
; CHECK: store i8 1, ptr %p
define void @past_the_end(ptr %p) {
entry:
  %same = icmp eq ptr %p, getelementptr (i8, ptr @first, i64 1)
  br i1 %same, label %then, label %done

then:
  store i8 1, ptr %p
  br label %done

done:
  ret void
}
