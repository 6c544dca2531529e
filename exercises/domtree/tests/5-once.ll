; Both %left and %right lead up to %fork. The join is in its frontier only once.
; CHECK-LABEL: @two_routes:
; CHECK: frontier(%fork) = %join{{$}}
define void @two_routes(i1 %a, i1 %b) {
entry:
  br i1 %a, label %fork, label %join

fork:
  br i1 %b, label %left, label %right

left:
  br label %join

right:
  br label %join

join:
  ret void
}

; Two edges from one block count as one.
; HAZARD: double-edge
; CHECK-LABEL: @two_edges:
; CHECK: frontier(%fork) = %join{{$}}
define void @two_edges(i1 %a, i1 %b) {
entry:
  br i1 %a, label %fork, label %join

fork:
  br i1 %b, label %join, label %join

join:
  ret void
}
