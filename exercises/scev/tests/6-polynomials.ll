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
