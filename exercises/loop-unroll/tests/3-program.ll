@format = private constant [4 x i8] c"%u\0A\00"
@length = global i32 1001

declare i32 @printf(ptr, ...)

; A whole program, whose 1001 trips are no multiple of any factor.
; CHECK-LABEL: @main(
; CHECK-COUNT-3: xor
define i32 @main() {
entry:
  %n = load i32, ptr @length
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = phi i32 [ 1, %entry ], [ %mixed, %loop ]
  %sum = add i32 %x, %i
  %mixed = xor i32 %sum, 1234
  %next = add nsw i32 %i, 1
  %go = icmp slt i32 %next, %n
  br i1 %go, label %loop, label %done

done:
  call i32 (ptr, ...) @printf(ptr @format, i32 %mixed)
  ret i32 0
}
