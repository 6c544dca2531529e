; No path leads to %island, but its instructions are in the function all the same.
; HAZARD: unreachable
; CHECK-LABEL: @stranded:
; CHECK-NEXT: ret: 2
; CHECK-NEXT: xor: 1
define i32 @stranded(i32 %x) {
entry:
  ret i32 %x

island:
  %flipped = xor i32 %x, -1
  ret i32 %flipped
}
