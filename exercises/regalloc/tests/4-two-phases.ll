; REGISTERS: 3

; %x and %y are busy in the first loop. %z and %w can wait on the stack, but only until the second.
define i32 @phases(i32 %z, i32 %w, i32 %x, i32 %y) {
entry:
  br label %first

first:
  %i = phi i32 [ 0, %entry ], [ %next_i, %first ]
  store volatile i32 %x, ptr @sink
  store volatile i32 %y, ptr @sink
  %next_i = add i32 %i, 1
  %more_i = icmp ult i32 %next_i, 100
  br i1 %more_i, label %first, label %between

between:
  store volatile i32 0, ptr @sink
  br label %second

second:
  %j = phi i32 [ 0, %between ], [ %next_j, %second ]
  store volatile i32 %z, ptr @sink
  store volatile i32 %w, ptr @sink
  %next_j = add i32 %j, 1
  %more_j = icmp ult i32 %next_j, 100
  br i1 %more_j, label %second, label %done

done:
  ret i32 %next_j
}

@sink = internal global i32 0

define i32 @main() {
  %result = call i32 @phases(i32 1, i32 2, i32 3, i32 4)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
