; `%x + %y` is the same on every trip, so those two are added first.
; CHECK-LABEL: @parameters(
; CHECK: add i8 %x, %y
define void @parameters(i8 %x, i8 %y, ptr %p) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %a = add i8 %i, %x
  %b = add i8 %a, %y
  store volatile i8 %b, ptr %p
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 3
  br i1 %more, label %loop, label %done

done:
  ret void
}

; The product stands in the loop, below the phi, but does not depend on it.
; CHECK-LABEL: @product(
; CHECK: [[M:%.+]] = mul i8 %y, %y
; CHECK: add i8 %x, [[M]]
define void @product(i8 %x, i8 %y, ptr %p) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %m = mul i8 %y, %y
  %a = add i8 %x, %i
  %b = add i8 %a, %m
  store volatile i8 %b, ptr %p
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 3
  br i1 %more, label %loop, label %done

done:
  ret void
}

; A load in the loop may give something new each time, wherever its address comes from.
; CHECK-LABEL: @load(
; CHECK: [[M:%.+]] = mul i8 %y, %y
; CHECK: add i8 %x, [[M]]
define void @load(i8 %x, i8 %y, ptr %p) {
entry:
  %m = mul i8 %y, %y
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %v = load volatile i8, ptr %p
  %a = add i8 %v, %x
  %b = add i8 %a, %m
  store volatile i8 %b, ptr %p
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 3
  br i1 %more, label %loop, label %done

done:
  ret void
}

; A cast, a comparison and a `select` are arithmetic too, and settled with their operands.
; CHECK-LABEL: @other_arithmetic(
; CHECK: [[S:%.+]] = select
; CHECK: add i8 %x, [[S]]
define void @other_arithmetic(i8 %x, i16 %y, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %narrow = trunc i16 %y to i8
  %small = icmp ult i8 %narrow, 9
  %m = select i1 %small, i8 %narrow, i8 3
  %a = add i8 %x, %i
  %b = add i8 %a, %m
  store volatile i8 %b, ptr %p
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 3
  br i1 %more, label %loop, label %done
done:
  ret void
}

; Arithmetic is settled with its *last* operand, so %late varies in the loop, and %early does not.
; CHECK-LABEL: @last_operand(
; CHECK: [[E:%.+]] = xor i8 %y, 5
; CHECK: add i8 %x, [[E]]
define void @last_operand(i8 %x, i8 %y, ptr %p) {
entry:
  %fixed = and i8 %y, 7
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %late = or i8 %fixed, %i
  %early = xor i8 %y, 5
  %a = add i8 %x, %late
  %b = add i8 %a, %early
  store volatile i8 %b, ptr %p
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 3
  br i1 %more, label %loop, label %done
done:
  ret void
}

; Whichever way round the terms are found, the product comes before the phi. So it does when the
; phi is a running total.
; CHECK-LABEL: @found_late(
; CHECK: [[M:%.+]] = mul i8 %y, %y
; CHECK: add i8 %x, [[M]]
; CHECK: [[N:%.+]] = and i8 %y, 7
; CHECK: add i8 %x, [[N]]
define i8 @found_late(i8 %x, i8 %y, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %total = phi i8 [ 0, %entry ], [ %sum, %loop ]
  %m = mul i8 %y, %y
  %a = add i8 %x, %m
  %b = add i8 %a, %i
  store volatile i8 %b, ptr %p
  %n = and i8 %y, 7
  %c = add i8 %total, %n
  %sum = add i8 %c, %x
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 3
  br i1 %more, label %loop, label %done
done:
  ret i8 %sum
}
