; The loop may make no trip, and then `%b` may be 0.
; HAZARD: zero-trips, trap
; CHECK-LABEL: @no_trip(
define i8 @no_trip(i8 %a, i8 %b, i8 %n) {
entry:
  br label %header

header:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %go = icmp slt i8 %i, %n
  br i1 %go, label %body, label %done

body:
  %step = udiv i8 %a, %b
  %next = add i8 %i, %step
  br label %header

done:
  ret i8 %i
}

; Each division has a test in front of it. The most negative number cannot be divided by -1.
; HAZARD: trap, signedness
; CHECK-LABEL: @tested(
define i8 @tested(i8 %a, i8 %b) {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %latch ]
  %least = call i8 @llvm.smin.i8(i8 %a, i8 %b)
  %usable = icmp sgt i8 %least, 0
  br i1 %usable, label %divide, label %latch

divide:
  %negated = sdiv i8 %a, -1
  %rest = urem i8 100, %b
  %both = add i8 %negated, %rest
  br label %latch

latch:
  %result = phi i8 [ %both, %divide ], [ 0, %loop ]
  br i1 %again, label %loop, label %done

done:
  ret i8 %result
}

declare i8 @llvm.smin.i8(i8, i8)

declare void @note(...) memory(inaccessiblemem: readwrite) nounwind willreturn

; A constant divisor need not be harmless: it may be 0 or `undef`, or have such a lane.
; HAZARD: trap, undef, vector
; CHECK-LABEL: @bad_constants(
define void @bad_constants(i1 %wild, <2 x i2> %v) {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %latch ]
  br i1 %wild, label %then, label %latch

then:
  %q = udiv i8 1, 0
  %r = urem i8 1, undef
  %s = udiv <2 x i2> %v, <i2 1, i2 0>
  call void (...) @note(i8 %q, i8 %r, <2 x i2> %s)
  br label %latch

latch:
  br i1 %again, label %loop, label %done

done:
  ret void
}

; A remainder by -1 overflows just as a quotient does, and there is a -1 in every width.
; HAZARD: width, signedness
; CHECK-LABEL: @minus_one(
define void @minus_one(i1 %least) {
entry:
  %usable = xor i1 %least, true
  %wide = select i1 %least, i128 -170141183460469231731687303715884105728, i128 5
  %odd = select i1 %least, i65 -18446744073709551616, i65 5
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %latch ]
  br i1 %usable, label %then, label %latch

then:
  %r = srem i128 %wide, -1
  %q = sdiv i65 %odd, -1
  %s = sdiv i1 %least, true
  call void (...) @note(i128 %r, i65 %q, i1 %s)
  br label %latch

latch:
  br i1 %again, label %loop, label %done

done:
  ret void
}

; Every trip that is completed divides. But one arm of the `if` can leave the loop first.
; HAZARD: several-exits
; CHECK-LABEL: @breaks(
define i4 @breaks(i4 %b, i1 %c) {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %latch ]
  br i1 %c, label %test, label %latch

test:
  switch i4 %b, label %latch [
    i4 0, label %early
  ]

latch:
  %share = udiv i4 7, %b
  br i1 %again, label %loop, label %done

early:
  ret i4 0

done:
  ret i4 %share
}

; There are two ways back to the header, and only one of them divides.
; HAZARD: several-exits
; CHECK-LABEL: @continues(
define void @continues(i4 %b) {
entry:
  %is_zero = icmp eq i4 %b, 0
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %skip ], [ false, %divide ]
  br i1 %is_zero, label %skip, label %divide

skip:
  br i1 %again, label %loop, label %done

divide:
  %share = udiv i4 7, %b
  call void (...) @note(i4 %share)
  br i1 %again, label %loop, label %done

done:
  ret void
}
