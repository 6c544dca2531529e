@format = private constant [14 x i8] c"%u %lld %llu\0A\00"

declare i32 @printf(ptr, ...)

; Adds up the decimal digits of a number.
; CHECK-LABEL: @digit_sum(
; CHECK-NOT: {{div|rem}}
define i32 @digit_sum(i32 %n) {
entry:
  br label %loop

loop:
  %left = phi i32 [ %n, %entry ], [ %tens, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
  %digit = urem i32 %left, 10
  %tens = udiv i32 %left, 10
  %more = add i32 %sum, %digit
  %done = icmp eq i32 %tens, 0
  br i1 %done, label %exit, label %loop

exit:
  ret i32 %more
}

; A whole program: a random number generator, with the digits and the weeks of what it draws.
; CHECK-LABEL: @main(
; CHECK-NOT: {{div|rem}}
define i32 @main() {
entry:
  br label %loop

loop:
  %count = phi i32 [ 40, %entry ], [ %fewer, %loop ]
  %seed = phi i64 [ 1, %entry ], [ %drawn, %loop ]
  %digits = phi i32 [ 0, %entry ], [ %all_digits, %loop ]
  %weeks = phi i64 [ 0, %entry ], [ %all_weeks, %loop ]
  %product = mul i64 %seed, 48271
  %drawn = urem i64 %product, 2147483647
  %narrow = trunc i64 %drawn to i32
  %its_digits = call i32 @digit_sum(i32 %narrow)
  %all_digits = add i32 %digits, %its_digits
  %days = sub i64 %seed, %drawn
  %its_weeks = sdiv i64 %days, 7
  %all_weeks = add i64 %weeks, %its_weeks
  %fewer = sub i32 %count, 1
  %done = icmp eq i32 %fewer, 0
  br i1 %done, label %exit, label %loop

exit:
  call i32 (ptr, ...) @printf(ptr @format, i32 %all_digits, i64 %all_weeks, i64 %drawn)
  ret i32 0
}
