; %n is read only at the top of the loop. It must live to the bottom, for the next time round.
define i32 @triangle(i32 %n) {
entry:
  br label %test

test:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %sum = phi i32 [ 0, %entry ], [ %total, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %done

body:
  %total = add i32 %sum, %i
  %next = add i32 %i, 1
  br label %test

done:
  ret i32 %sum
}

; A block may be its own successor. %p is live out of %wait only because it is live into it.
define i32 @poll(ptr %p, i32 %x) {
entry:
  br label %wait

wait:
  %left = load i8, ptr %p
  %less = lshr i8 %left, 1
  store i8 %less, ptr %p
  %more = icmp ne i8 %less, 0
  br i1 %more, label %wait, label %done

done:
  ret i32 %x
}

define i32 @main() {
  %result = call i32 @triangle(i32 10)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
