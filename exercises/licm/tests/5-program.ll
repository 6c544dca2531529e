@format = private constant [4 x i8] c"%d\0A\00"
@scale = global i32 1000
@parts = global i32 7
@total = global i32 0

declare i32 @printf(ptr, ...)

; A whole program. Two loads and a division leave both loops, and the total stays in a register.
; CHECK-LABEL: @main(
; CHECK: sdiv
; CHECK: phi
define i32 @main() {
entry:
  br label %rows

rows:
  %y = phi i32 [ 0, %entry ], [ %y.next, %rows.latch ]
  br label %columns

columns:
  %x = phi i32 [ 0, %rows ], [ %x.next, %columns ]
  %scale = load i32, ptr @scale
  %parts = load i32, ptr @parts
  %unit = sdiv i32 %scale, %parts
  %start = mul i32 %y, %unit
  %cell = xor i32 %start, %x
  %old = load i32, ptr @total
  %new = add i32 %old, %cell
  store i32 %new, ptr @total
  %x.next = add i32 %x, 1
  %across = icmp slt i32 %x.next, 20
  br i1 %across, label %columns, label %rows.latch

rows.latch:
  %y.next = add i32 %y, 1
  %down = icmp slt i32 %y.next, 10
  br i1 %down, label %rows, label %done

done:
  %total = load i32, ptr @total
  call i32 (ptr, ...) @printf(ptr @format, i32 %total)
  ret i32 0
}
