; A header is in its own frontier: it dominates %body, but does not strictly dominate itself.
; CHECK-LABEL: @while:
; CHECK: frontier(%header) = %header
; CHECK: frontier(%body) = %header
define void @while(i1 %a) {
entry:
  br label %header

header:
  br i1 %a, label %body, label %done

body:
  br label %header

done:
  ret void
}

; A frontier may hold several blocks.
; CHECK-LABEL: @nest:
; CHECK: frontier(%inner) = %inner %outer
define void @nest(i1 %a, i1 %b) {
entry:
  br label %outer

outer:
  br label %inner

inner:
  br i1 %a, label %inner, label %latch

latch:
  br i1 %b, label %outer, label %done

done:
  ret void
}

; The header has two back edges, and the loop two ways out.
; HAZARD: several-exits
; CHECK-LABEL: @two_latches:
; CHECK: frontier(%header) = %header{{$}}
; CHECK: frontier(%left) = %done %header
; CHECK: frontier(%right) = %done %header
define void @two_latches(i1 %a, i1 %b) {
entry:
  br label %header

header:
  br i1 %a, label %left, label %right

left:
  br i1 %b, label %header, label %done

right:
  br i1 %b, label %done, label %header

done:
  ret void
}
