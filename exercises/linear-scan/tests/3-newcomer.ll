; REGISTERS: 6

; %late starts when no register is free, and ends last of all. It is the one to spill.
define i32 @newcomer(i32 %n, i32 %x) {
entry:
  %a = load volatile i32, ptr @sink
  %b = load volatile i32, ptr @sink
  %c = load volatile i32, ptr @sink
  %d = load volatile i32, ptr @sink
  %late = load volatile i32, ptr @sink
  store volatile i32 %c, ptr @sink
  store volatile i32 %d, ptr @sink
  store volatile i32 %x, ptr @sink
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store volatile i32 %a, ptr @sink
  store volatile i32 %b, ptr @sink
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret i32 %late
}

@sink = internal global i32 0

define i32 @main() {
  %result = call i32 @newcomer(i32 100, i32 3)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
