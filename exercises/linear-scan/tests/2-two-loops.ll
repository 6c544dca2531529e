; REGISTERS: 3

; The second loop can have the registers of the first.
; CHECK-LABEL: @two_loops:
; CHECK-NOT: {{mov.*\(%r[sb]p\)}}
define i32 @two_loops(i32 %n) {
entry:
  br label %up

up:
  %i = phi i32 [ 0, %entry ], [ %next, %up ]
  %next = add i32 %i, 3
  %more = icmp slt i32 %next, %n
  br i1 %more, label %up, label %down

down:
  %j = phi i32 [ %next, %up ], [ %less, %down ]
  %less = add i32 %j, -7
  %again = icmp sgt i32 %less, 0
  br i1 %again, label %down, label %done

done:
  ret i32 %less
}

; %x has a hole in the arm that does not need it, but has not ended. In the other arm it is live
; together with %late.
; CHECK-LABEL: @not_over:
define i32 @not_over(i1 %which, i32 %x) {
entry:
  br i1 %which, label %left, label %right

left:
  %early = load volatile i32, ptr @port
  br label %join

right:
  %late = load volatile i32, ptr @port
  store volatile i32 %x, ptr @port
  br label %join

join:
  %either = phi i32 [ %early, %left ], [ %late, %right ]
  ret i32 %either
}

@port = internal global i32 7

; CHECK-LABEL: @main:
define i32 @main() {
  %result = call i32 @two_loops(i32 300)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
