; Each arm has one predecessor, so both can use the product in %entry.
; CHECK-LABEL: @arms(
; CHECK: mul
; CHECK-NOT: mul
define i32 @arms(i32 %a, i32 %b) {
entry:
  %product = mul i32 %a, %b
  %negative = icmp slt i32 %product, 0
  br i1 %negative, label %left, label %right

left:
  %again = mul i32 %a, %b
  %flipped = sub i32 0, %again
  ret i32 %flipped

right:
  %once.more = mul i32 %b, %a
  ret i32 %once.more
}

; A join starts a tree of its own, which may be several blocks deep.
; CHECK-LABEL: @after_a_join(
; CHECK: mul
; CHECK-NOT: mul
define i32 @after_a_join(i1 %which, i32 %x) {
entry:
  br i1 %which, label %side, label %join
side:
  br label %join
join:
  %square = mul i32 %x, %x
  br label %child
child:
  br label %grandchild
grandchild:
  %again = mul i32 %x, %x
  %sum = add i32 %square, %again
  ret i32 %sum
}
