; Two back edges to one header make one loop.
; HAZARD: several-exits
; CHECK-LABEL: @continue:
; CHECK: loop(%header) = %header %skip %work
; CHECK: latches(%header) = %skip %work
define void @continue(i1 %a, i1 %b) {
entry:
  br label %header

header:
  br i1 %a, label %skip, label %work

skip:
  br label %header

work:
  br i1 %b, label %header, label %done

done:
  ret void
}

; Both edges of %latch go back. It is still one latch, of one loop.
; HAZARD: double-edge
; CHECK-LABEL: @two_edges:
; CHECK: latches(%header) = %latch{{$}}
; CHECK-NOT: loop(
define void @two_edges(i1 %a, i1 %b) {
entry:
  br label %header

header:
  br i1 %a, label %latch, label %done

latch:
  br i1 %b, label %header, label %header

done:
  ret void
}

; The header is one of its own latches. The search from the others must still be made.
; CHECK-LABEL: @own_latch:
; CHECK: loop(%header) = %header %left %right{{$}}
define void @own_latch(i2 %key) {
entry:
  br label %header

left:
  br label %header

header:
  switch i2 %key, label %left [
    i2 0, label %header
    i2 1, label %right
  ]

right:
  br label %header
}
