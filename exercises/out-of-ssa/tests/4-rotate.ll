; A cycle of three takes four copies.
define i32 @rotate(i32 %x, i32 %y, i32 %z, i32 %n) {
entry:
  br label %test

test:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %a = phi i32 [ %x, %entry ], [ %b, %body ]
  %b = phi i32 [ %y, %entry ], [ %c, %body ]
  %c = phi i32 [ %z, %entry ], [ %a, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %done

body:
  %next = add i32 %i, 1
  br label %test

done:
  %scaled = mul i32 %a, 1000
  %both = add i32 %scaled, %b
  ret i32 %both
}

; A cycle of five, whose phis are in no useful order, on an edge that must be split.
define i32 @five(i32 %x, i2 %n) {
entry:
  br label %loop

loop:
  %i = phi i2 [ 0, %entry ], [ %next, %loop ]
  %a = phi i32 [ %x, %entry ], [ %d, %loop ]
  %b = phi i32 [ 20, %entry ], [ %e, %loop ]
  %c = phi i32 [ 300, %entry ], [ %a, %loop ]
  %d = phi i32 [ 4000, %entry ], [ %b, %loop ]
  %e = phi i32 [ 50000, %entry ], [ %c, %loop ]
  %next = add i2 %i, 1
  %more = icmp ult i2 %i, %n
  br i1 %more, label %loop, label %done

done:
  %ab = sub i32 %a, %b
  %abc = xor i32 %ab, %c
  ret i32 %abc
}

define i32 @main() {
  %result = call i32 @rotate(i32 1, i32 2, i32 3, i32 100)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
