; Only %c is unused at first. Erasing it leaves %b unused, and then %a.
; CHECK-LABEL: @chain(
; CHECK-NEXT: ret i32 %x
define i32 @chain(i32 %x) {
  %a = add i32 %x, 1
  %b = mul i32 %a, %a
  %c = xor i32 %x, %b
  ret i32 %x
}

; Every operand loses a user, and not only the first.
; CHECK-LABEL: @tree(
; CHECK-NEXT: ret i32 %x
define i32 @tree(i32 %x) {
  %which = icmp eq i32 %x, 0
  %a = add i32 %x, 1
  %b = mul i32 %x, 3
  %c = select i1 %which, i32 %a, i32 %b
  ret i32 %x
}

; The values of a phi are its operands too.
; CHECK-LABEL: @through_phi(
; CHECK-NOT: {{add|mul|phi}}
define void @through_phi(i1 %which, i32 %x) {
entry:
  %a = add i32 %x, 1
  br i1 %which, label %side, label %join
side:
  %b = mul i32 %x, 3
  br label %join
join:
  %either = phi i32 [ %a, %entry ], [ %b, %side ]
  ret void
}
