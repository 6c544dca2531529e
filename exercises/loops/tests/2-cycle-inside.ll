; The cycle of %ping and %pong is no loop itself, but is part of one. The search must not go round
; it for ever.
; HAZARD: irreducible
; CHECK-LABEL: @tangle:
; CHECK: loop(%header) = %header %latch %ping %pong
; CHECK-NOT: loop(
define void @tangle(i1 %a, i1 %b, i1 %c) {
entry:
  br label %header

header:
  br i1 %a, label %ping, label %pong

ping:
  br label %pong

pong:
  br i1 %b, label %ping, label %latch

latch:
  br i1 %c, label %header, label %done

done:
  ret void
}

; %loop is a natural loop, though it lies on a cycle that is none. The edge from %pong is no latch.
; HAZARD: irreducible
; CHECK-LABEL: @on_a_cycle:
; CHECK: loop(%loop) = %body %loop{{$}}
; CHECK: latches(%loop) = %body{{$}}
define void @on_a_cycle(i1 %a, i1 %b) {
entry:
  br i1 %a, label %loop, label %pong

loop:
  br label %body

body:
  br i1 %b, label %loop, label %pong

pong:
  br label %loop
}
