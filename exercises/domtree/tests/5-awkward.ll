; An unreachable block has no frontier, and no parent to climb to.
; CHECK-LABEL: @stranded:
; CHECK: frontier(%then) = %join
; CHECK-NOT: island
define void @stranded(i1 %a) {
entry:
  br i1 %a, label %then, label %join

then:
  br label %join

island:
  br label %join

join:
  ret void
}

; Each block of this cycle is in the frontier of the other.
; HAZARD: irreducible
; CHECK-LABEL: @two_ways_in:
; CHECK: frontier(%ping) = %pong
; CHECK: frontier(%pong) = %ping
define void @two_ways_in(i1 %a) {
entry:
  br i1 %a, label %ping, label %pong

ping:
  br label %pong

pong:
  br label %ping
}

; %ping has a predecessor, but never runs. It has no frontier, and does not hide that of %then.
; HAZARD: unreachable
; CHECK-LABEL: @dead_ring:
; CHECK-NOT: ping
; CHECK: frontier(%then) = %join
define void @dead_ring(i1 %a) {
entry:
  br i1 %a, label %then, label %join

ping:
  br i1 %a, label %ping, label %join

then:
  br label %join

join:
  ret void
}
