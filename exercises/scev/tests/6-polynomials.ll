; 100 is the first number whose square is not below 10000.
; CHECK-LABEL: @root:
; CHECK-NOT: count(%loop) = unknown
; CHECK: max(%loop) = 100
define void @root() {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %square = mul i32 %i, %i
  %more = icmp slt i32 %square, 10000
  br i1 %more, label %body, label %done

body:
  %next = add i32 %i, 1
  br label %loop

done:
  ret void
}

; With `<=` and a step of 3: 0, 9, 36 and 81 pass.
; CHECK-LABEL: @threes:
; CHECK-NOT: count(%loop) = unknown
; CHECK: max(%loop) = 4
define void @threes() {
entry:
  br label %loop

loop:
  %i = phi i16 [ 0, %entry ], [ %next, %body ]
  %square = mul i16 %i, %i
  %more = icmp ule i16 %square, 81
  br i1 %more, label %body, label %done

body:
  %next = add i16 %i, 3
  br label %loop

done:
  ret void
}

; Too many rounds to try one by one.
; CHECK-LABEL: @large:
; CHECK: max(%loop) = 3000000000
define void @large() {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %square = mul i64 %i, %i
  %more = icmp ult i64 %square, 9000000000000000000
  br i1 %more, label %body, label %done

body:
  %next = add i64 %i, 1
  br label %loop

done:
  ret void
}

; 15 * 15 is 225, and 16 * 16 wraps to 0, which passes again.
; CHECK-LABEL: @wraps:
define void @wraps() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %square = mul i8 %i, %i
  %more = icmp ult i8 %square, 240
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 1
  br label %loop

done:
  ret void
}

; 12 * 12 is negative as a signed `i8`, and passes.
; HAZARD: signedness
; CHECK-LABEL: @wraps_signed:
define void @wraps_signed() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %square = mul i8 %i, %i
  %more = icmp slt i8 %square, 125
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 1
  br label %loop

done:
  ret void
}

; The very first test fails.
; HAZARD: zero-trips
; CHECK-LABEL: @at_once:
; CHECK-NOT: count(%loop) = unknown
; CHECK: max(%loop) = 0
define void @at_once() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 5, %entry ], [ %next, %body ]
  %square = mul i8 %i, %i
  %more = icmp ult i8 %square, 25
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 1
  br label %loop

done:
  ret void
}

; A chain that grows does not fail a test of `>` by growing.
; CHECK-LABEL: @above:
define void @above() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 2, %entry ], [ %next, %body ]
  %square = mul i8 %i, %i
  %more = icmp ugt i8 %square, 3
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 1
  br label %loop

done:
  ret void
}

; Nothing changes, so the limit is never reached.
; CHECK-LABEL: @standing:
define void @standing() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ult i8 3, 9
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 1
  br label %loop

done:
  ret void
}

; The last value is the highest that one bit can hold.
; HAZARD: width
; CHECK-LABEL: @one_bit:
; CHECK-NOT: count(%loop) = unknown
define void @one_bit() {
entry:
  br label %loop

loop:
  %i = phi i1 [ false, %entry ], [ %next, %body ]
  %more = icmp ult i1 %i, true
  br i1 %more, label %body, label %done

body:
  %next = add i1 %i, true
  br label %loop

done:
  ret void
}

; `%a` is 0, 0 and then 1. The count is 2, which does not fit the type.
; HAZARD: width
; CHECK-LABEL: @count_too_wide:
define void @count_too_wide() {
entry:
  br label %loop

loop:
  %a = phi i1 [ false, %entry ], [ %a.next, %body ]
  %b = phi i1 [ false, %entry ], [ %b.next, %body ]
  %more = icmp ult i1 %a, true
  br i1 %more, label %body, label %done

body:
  %a.next = add i1 %a, %b
  %b.next = add i1 %b, true
  br label %loop

done:
  ret void
}

; In the rounds that a search tries first, "n choose 3" needs more than 128 bits.
; HAZARD: width
; CHECK-LABEL: @long_cubic:
; CHECK: max(%loop) = 7991780883562
define void @long_cubic(i1 %stop) {
entry:
  br label %loop

loop:
  %a = phi i128 [ 0, %entry ], [ %a.next, %body ]
  %b = phi i128 [ 0, %entry ], [ %b.next, %body ]
  %c = phi i128 [ 0, %entry ], [ %c.next, %body ]
  %more = icmp slt i128 %a, 85070591730234615865843651857942052864
  br i1 %more, label %body, label %done

body:
  %a.next = add i128 %a, %b
  %b.next = add i128 %b, %c
  %c.next = add i128 %c, 1
  br i1 %stop, label %done, label %loop

done:
  ret void
}

; Here it is a link times "n choose 2" that does.
; HAZARD: width
; CHECK-LABEL: @steep:
; CHECK: max(%loop) = 185365
define void @steep(i1 %stop) {
entry:
  br label %loop

loop:
  %a = phi i128 [ 0, %entry ], [ %a.next, %body ]
  %b = phi i128 [ 0, %entry ], [ %b.next, %body ]
  %more = icmp slt i128 %a, 1267650600228229401496703205376
  br i1 %more, label %body, label %done

body:
  %a.next = add i128 %a, %b
  %b.next = add i128 %b, 73786976294838206464
  br i1 %stop, label %done, label %loop

done:
  ret void
}

; And here only the sum of the terms.
; HAZARD: width
; CHECK-LABEL: @long_sum:
; CHECK: max(%loop) = 562949953421311
define void @long_sum(i1 %stop) {
entry:
  br label %loop

loop:
  %a = phi i128 [ 0, %entry ], [ %a.next, %body ]
  %b = phi i128 [ 16, %entry ], [ %b.next, %body ]
  %more = icmp slt i128 %a, 1267650600228229401496703205376
  br i1 %more, label %body, label %done

body:
  %a.next = add i128 %a, %b
  %b.next = add i128 %b, 8
  br i1 %stop, label %done, label %loop

done:
  ret void
}

; 81 is just one too many.
; CHECK-LABEL: @just_over:
; CHECK: max(%loop) = 9
define void @just_over() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %square = mul i8 %i, %i
  %next = add i8 %i, 1
  %more = icmp ule i8 %square, 80
  br i1 %more, label %loop, label %done

done:
  ret void
}
