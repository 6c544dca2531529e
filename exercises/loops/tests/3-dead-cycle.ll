; A cycle that cannot be reached is no loop, and no part of the one that it leads into.
; HAZARD: unreachable
; CHECK-LABEL: @cut_off:
; CHECK: loop(%header) = %body %header{{$}}
; CHECK: latches(%header) = %body{{$}}
; CHECK-NOT: loop(
define void @cut_off(i1 %a, i1 %b, i1 %c) {
entry:
  br label %header

header:
  br i1 %a, label %body, label %done

body:
  br label %header

ping:
  br i1 %b, label %pong, label %body

pong:
  br i1 %c, label %ping, label %header

done:
  ret void
}

; A block that never runs is no loop, even if it leads to itself.
; HAZARD: unreachable
; CHECK-LABEL: @dead_spin:
; CHECK-NOT: loop(
define void @dead_spin() {
entry:
  ret void

island:
  br label %island
}
