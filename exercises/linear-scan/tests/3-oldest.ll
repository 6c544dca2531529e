; REGISTERS: 4

; %first is the oldest of the active values, and ends last. The loop needs all the others.
define i32 @oldest(i32 %first, i32 %n, i32 %step) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, %step
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done

done:
  %result = xor i32 %next, %first
  ret i32 %result
}

define i32 @main() {
  %result = call i32 @oldest(i32 5, i32 200, i32 2)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
