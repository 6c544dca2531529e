; Three instructions with one opcode make one line, with a count of 3.
; CHECK-LABEL: @sum:
; CHECK-NEXT: add: 3
; CHECK-NEXT: ret: 1
define i32 @sum(i32 %a, i32 %b, i32 %c, i32 %d) {
  %ab = add i32 %a, %b
  %cd = add nsw i32 %c, %d
  %all = add i32 %ab, %cd
  ret i32 %all
}

; Instructions that are just alike count one each, and so does one that works on several lanes.
; HAZARD: vector
; CHECK-LABEL: @alike:
; CHECK-NEXT: mul: 2
; CHECK-NEXT: ret: 1
define <2 x i8> @alike(<2 x i8> %v) {
  %first = mul <2 x i8> %v, %v
  %second = mul <2 x i8> %v, %v
  ret <2 x i8> %second
}
