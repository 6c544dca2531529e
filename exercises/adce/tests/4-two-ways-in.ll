; This cycle is no natural loop, but can run for ever just the same.
; HAZARD: irreducible
; CHECK-LABEL: @irreducible(
; CHECK: br i1 %again
define void @irreducible(i1 %c, i1 %again) {
entry:
  br i1 %c, label %ping, label %pong

ping:
  br label %pong

pong:
  br i1 %again, label %ping, label %done

done:
  ret void
}
