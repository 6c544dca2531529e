; The first and the last parameter are never read.
; CHECK-LABEL: @middle:
; CHECK-NEXT: unused: [0, 2]
define i32 @middle(i32 %a, i32 %b, i32 %c) {
  ret i32 %b
}

; One use is enough.
; CHECK-LABEL: @sum:
; CHECK-NEXT: unused: []
define i32 @sum(i32 %a, i32 %b) {
  %sum = add i32 %a, %b
  ret i32 %sum
}
