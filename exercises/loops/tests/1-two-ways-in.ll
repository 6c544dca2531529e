; Neither block of this cycle dominates the other, so it is no natural loop.
; HAZARD: irreducible
; CHECK-LABEL: @irreducible:
; CHECK-NOT: loop(
define void @irreducible(i1 %a, i1 %b) {
entry:
  br i1 %a, label %ping, label %pong

ping:
  br label %pong

pong:
  br i1 %b, label %ping, label %done

done:
  ret void
}
