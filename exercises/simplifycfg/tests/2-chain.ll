; Three blocks that always run one after another are one block. The phi has nothing to choose.
; CHECK-LABEL: @chain(
; CHECK-NOT: {{br |phi}}
define i8 @chain(i8 %x) {
entry:
  %a = add i8 %x, 1
  br label %second

third:
  %c = xor i8 %b, 5
  ret i8 %c

second:
  %same = phi i8 [ %a, %entry ]
  %b = mul i8 %same, 3
  br label %third
}

; Each phi goes, and not just the first.
; CHECK-LABEL: @two_phis(
; CHECK-NOT: {{br |phi}}
define i8 @two_phis(i8 %x, i8 %y) {
entry:
  br label %second

second:
  %a = phi i8 [ %x, %entry ]
  %b = phi i8 [ %y, %entry ]
  %gap = sub i8 %a, %b
  ret i8 %gap
}
