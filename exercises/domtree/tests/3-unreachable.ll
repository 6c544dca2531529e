; No path from the entry goes through %island, so its edge is no way round %only.
; CHECK-LABEL: @stranded:
; CHECK-NOT: idom(%island)
; CHECK: idom(%join) = %only
define void @stranded() {
entry:
  br label %only

only:
  br label %join

island:
  br label %join

join:
  ret void
}

; Blocks that have predecessors may be unreachable all the same.
; HAZARD: unreachable
; CHECK-LABEL: @ring:
; CHECK-NOT: {{ping|pong}}
; CHECK: idom(%done) = %entry
define void @ring(i1 %a) {
entry:
  br label %done

ping:
  br label %pong

pong:
  br i1 %a, label %ping, label %done

done:
  ret void
}
