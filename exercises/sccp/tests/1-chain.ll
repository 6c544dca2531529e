; Each fact makes the next, though the function is not changed until the end.
; CHECK-LABEL: @minutes(
; CHECK-NEXT: ret i32 10080
define i32 @minutes() {
  %day = mul i32 24, 60
  %week = mul i32 %day, 7
  ret i32 %week
}

; %sum is on the worklist as a user of %a before %b has been seen. It has to wait, and not give up.
; CHECK-LABEL: @waits(
; CHECK: ret i32 9
define i32 @waits() {
entry:
  %a = add i32 1, 2
  br label %next
next:
  %b = mul i32 2, 3
  %sum = add i32 %a, %b
  ret i32 %sum
}
