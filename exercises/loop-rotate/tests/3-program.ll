@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)

; A whole program. It adds up the lengths of some runs of halving, of which the first is empty.
; CHECK-LABEL: @main(
; CHECK: icmp ugt
; CHECK: lshr
; CHECK: icmp ugt
define i32 @main() {
entry:
  br label %outer

outer:
  %i = phi i32 [ 1, %entry ], [ %next, %outer.latch ]
  %total = phi i32 [ 0, %entry ], [ %steps, %outer.latch ]
  %more = icmp ult i32 %i, 100
  br i1 %more, label %inner, label %done

inner:
  %x = phi i32 [ %i, %outer ], [ %half, %halve ]
  %steps = phi i32 [ %total, %outer ], [ %step, %halve ]
  %big = icmp ugt i32 %x, 1
  br i1 %big, label %halve, label %outer.latch

halve:
  %half = lshr i32 %x, 1
  %step = add i32 %steps, 1
  br label %inner

outer.latch:
  %next = add i32 %i, 1
  br label %outer

done:
  call i32 (ptr, ...) @printf(ptr @format, i32 %total)
  ret i32 0
}
