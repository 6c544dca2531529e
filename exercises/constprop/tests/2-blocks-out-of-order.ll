; The text has these blocks in the opposite order to the one in which they run. When %c is first
; seen, %b is not yet known, so %c has to be seen again.
; CHECK-LABEL: @backward(
; CHECK-NOT: {{add|mul|sub}}
; CHECK: ret i32 29
define i32 @backward() {
entry:
  br label %first

third:
  %c = sub i32 %b, 1
  ret i32 %c

second:
  %b = mul i32 %a, 10
  br label %third

first:
  %a = add i32 1, 2
  br label %second
}

; Both users of %a were seen before it was known, and each has to be seen again.
; CHECK-LABEL: @two_users(
; CHECK-NOT: {{add|mul|sub}}
; CHECK: ret i32 32
define i32 @two_users() {
entry:
  br label %first
second:
  %b = mul i32 %a, 10
  %c = sub i32 %a, 1
  %d = add i32 %b, %c
  ret i32 %d
first:
  %a = add i32 1, 2
  br label %second
}
