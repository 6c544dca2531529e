; Two edges go back to %loop. On the way to %odd, %n must not yet have become %half.
; HAZARD: several-exits
define i32 @collatz(i32 %start) {
entry:
  %small = and i32 %start, 31
  %first = add i32 %small, 2
  br label %loop

loop:
  %n = phi i32 [ %first, %entry ], [ %half, %loop ], [ %more, %odd ]
  %steps = phi i32 [ 0, %entry ], [ %next, %loop ], [ %next, %odd ]
  %next = add i32 %steps, 1
  %half = lshr i32 %n, 1
  %bit = and i32 %n, 1
  %is_even = icmp eq i32 %bit, 0
  br i1 %is_even, label %loop, label %odd

odd:
  %triple = mul i32 %n, 3
  %more = add i32 %triple, 1
  %is_one = icmp eq i32 %n, 1
  br i1 %is_one, label %done, label %loop

done:
  ret i32 %steps
}

define i32 @main() {
  %result = call i32 @collatz(i32 25)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
