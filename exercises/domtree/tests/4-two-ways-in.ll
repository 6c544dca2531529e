; The first sweep sees only the way to %ping through %porch. There is another through %pong.
; HAZARD: irreducible
; CHECK-LABEL: @side_door:
; CHECK: idom(%ping) = %entry
; CHECK: idom(%pong) = %entry
define void @side_door(i1 %a) {
entry:
  br i1 %a, label %pong, label %porch

porch:
  br label %ping

ping:
  br label %pong

pong:
  br label %ping
}

; The same graph, with the arms of the branch the other way round.
; CHECK-LABEL: @mirrored:
; CHECK: idom(%ping) = %entry
; CHECK: idom(%pong) = %entry
define void @mirrored(i1 %a) {
entry:
  br i1 %a, label %porch, label %pong

porch:
  br label %ping

ping:
  br label %pong

pong:
  br label %ping
}

; A later sweep moves %ping up, and with it the parent of %done, which is outside the cycle.
; HAZARD: irreducible
; CHECK-LABEL: @knock_on:
; CHECK: idom(%done) = %entry
define void @knock_on(i1 %a, i1 %b) {
entry:
  br i1 %a, label %pong, label %porch

porch:
  br i1 %b, label %ping, label %done

ping:
  br i1 %b, label %pong, label %done

pong:
  br label %ping

done:
  ret void
}
