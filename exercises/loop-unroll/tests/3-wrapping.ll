; With `%n` at 0 there are 256 trips, a number that does not fit in the counter.
; HAZARD: wrapping-counter, signedness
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

; A count of one bit cannot hold the factor.
; HAZARD: width
; CHECK-LABEL: @one_bit(
define i8 @one_bit(i1 %n) {
entry:
  br label %loop

loop:
  %i = phi i1 [ 0, %entry ], [ %next, %loop ]
  %x = phi i8 [ 1, %entry ], [ %tripled, %loop ]
  %tripled = mul i8 %x, 3
  %next = add i1 %i, 1
  %go = icmp ne i1 %next, %n
  br i1 %go, label %loop, label %done

done:
  ret i8 %tripled
}

; To shift a count of two bits by 2 would give poison.
; HAZARD: width
; CHECK-LABEL: @two_bits(
define i8 @two_bits(i2 %n) {
entry:
  br label %loop

loop:
  %i = phi i2 [ 0, %entry ], [ %next, %loop ]
  %x = phi i8 [ 1, %entry ], [ %tripled, %loop ]
  %tripled = mul i8 %x, 3
  %next = add i2 %i, 1
  %go = icmp ne i2 %next, %n
  br i1 %go, label %loop, label %done

done:
  ret i8 %tripled
}

; This one is wide enough, and every count is tried.
; HAZARD: width
; CHECK-LABEL: @four_bits(
define i8 @four_bits(i4 %n) {
entry:
  br label %loop

loop:
  %i = phi i4 [ 0, %entry ], [ %next, %loop ]
  %x = phi i8 [ 1, %entry ], [ %tripled, %loop ]
  %tripled = mul i8 %x, 3
  %next = add i4 %i, 1
  %go = icmp ne i4 %next, %n
  br i1 %go, label %loop, label %done

done:
  ret i8 %tripled
}

; The count has 128 bits, and the counter wraps around on its way.
; HAZARD: width, wrapping-counter
; CHECK-LABEL: @huge_counter(
define i8 @huge_counter(i4 %n) {
entry:
  %bound = zext i4 %n to i128
  br label %loop

loop:
  %i = phi i128 [ -3, %entry ], [ %next, %loop ]
  %x = phi i8 [ 1, %entry ], [ %tripled, %loop ]
  %tripled = mul i8 %x, 3
  %next = add i128 %i, 1
  %go = icmp ne i128 %next, %bound
  br i1 %go, label %loop, label %done

done:
  ret i8 %tripled
}

; `nsw` is true of each step that is taken. Nothing may look further ahead than that.
; HAZARD: flags
; CHECK-LABEL: @near_the_top(
define i8 @near_the_top(i4 %back) {
entry:
  %far = zext i4 %back to i8
  %from = sub i8 126, %far
  br label %loop

loop:
  %i = phi i8 [ %from, %entry ], [ %next, %loop ]
  %x = phi i8 [ 1, %entry ], [ %tripled, %loop ]
  %tripled = mul i8 %x, 3
  %next = add nsw i8 %i, 1
  %go = icmp slt i8 %next, 127
  br i1 %go, label %loop, label %done

done:
  ret i8 %tripled
}
