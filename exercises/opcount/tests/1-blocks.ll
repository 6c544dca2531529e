; Every block counts, not just the entry. Both kinds of `br` have one opcode.
; CHECK-LABEL: @distance:
; CHECK-NEXT: br: 3
; CHECK-NEXT: icmp: 1
; CHECK-NEXT: phi: 1
; CHECK-NEXT: ret: 1
; CHECK-NEXT: sub: 2
define i32 @distance(i32 %a, i32 %b) {
entry:
  %less = icmp slt i32 %a, %b
  br i1 %less, label %up, label %down

up:
  %rise = sub i32 %b, %a
  br label %done

down:
  %fall = sub i32 %a, %b
  br label %done

done:
  %result = phi i32 [ %rise, %up ], [ %fall, %down ]
  ret i32 %result
}

; Two edges lead to %same, and it still counts once.
; HAZARD: double-edge
; CHECK-LABEL: @twice:
; CHECK-NEXT: ret: 1
; CHECK-NEXT: switch: 1
; CHECK-NEXT: unreachable: 1
define void @twice(i8 %key) {
entry:
  switch i8 %key, label %never [
    i8 1, label %same
    i8 2, label %same
  ]
same:
  ret void
never:
  unreachable
}
