; A whole program: it counts the primes below a limit by trial division.
define i32 @primes(i32 %limit) {
entry:
  br label %candidate

candidate:
  %n = phi i32 [ 2, %entry ], [ %next, %judged ]
  %count = phi i32 [ 0, %entry ], [ %total, %judged ]
  br label %try

try:
  %d = phi i32 [ 2, %candidate ], [ %larger, %divide ]
  %square = mul i32 %d, %d
  %is_prime = icmp ugt i32 %square, %n
  br i1 %is_prime, label %judged, label %divide

divide:
  %rest = urem i32 %n, %d
  %larger = add i32 %d, 1
  %divides = icmp eq i32 %rest, 0
  br i1 %divides, label %judged, label %try

judged:
  %found = phi i32 [ 1, %try ], [ 0, %divide ]
  %total = add i32 %count, %found
  %next = add i32 %n, 1
  %more = icmp slt i32 %next, %limit
  br i1 %more, label %candidate, label %done

done:
  ret i32 %total
}

define i32 @main() {
  %result = call i32 @primes(i32 200)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
