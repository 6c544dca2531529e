; The second sweep corrects %hub, and only the third %side. A change to any block calls for another.
; HAZARD: irreducible
; CHECK-LABEL: @slow_news:
; CHECK: idom(%side) = %entry
; CHECK: idom(%hub) = %entry
define void @slow_news(i1 %a, i1 %b, i1 %c) {
entry:
  br i1 %a, label %right, label %left

left:
  br i1 %b, label %hub, label %side

side:
  br label %hub

hub:
  br i1 %c, label %right, label %side

right:
  br label %hub
}

; The way in at the far end corrects one more block in each sweep, so no fixed number will do.
; HAZARD: irreducible
; CHECK-LABEL: @ladder:
; CHECK: idom(%rung1) = %entry
; CHECK: idom(%rung2) = %entry
; CHECK: idom(%rung3) = %entry
; CHECK: idom(%rung4) = %entry
; CHECK: idom(%rung5) = %entry
; CHECK: idom(%rung6) = %entry
define void @ladder(i1 %a) {
entry:
  br i1 %a, label %rung1, label %rung6

rung1:
  br label %rung2

rung2:
  br i1 %a, label %rung1, label %rung3

rung3:
  br i1 %a, label %rung2, label %rung4

rung4:
  br i1 %a, label %rung3, label %rung5

rung5:
  br i1 %a, label %rung4, label %rung6

rung6:
  br label %rung5
}
