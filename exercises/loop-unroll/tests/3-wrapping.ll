; With `%n` at 0 there are 256 trips, a number that does not fit in the counter.
; CHECK-LABEL: @all_the_way_round(
; CHECK-COUNT-3: xor
define i32 @all_the_way_round(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %x = phi i32 [ 1, %entry ], [ %mixed, %loop ]
  %sum = add i32 %x, 77
  %mixed = xor i32 %sum, 5
  %next = add i8 %i, 1
  %go = icmp ne i8 %next, %n
  br i1 %go, label %loop, label %done

done:
  ret i32 %mixed
}
