; Any two predecessors of %join but %far meet at %near. All of them count.
; CHECK-LABEL: @three_ways:
; CHECK: idom(%join) = %entry
define void @three_ways(i1 %a, i8 %n) {
entry:
  br i1 %a, label %near, label %far

near:
  switch i8 %n, label %one [
    i8 0, label %two
    i8 1, label %three
  ]

one:
  br label %join

two:
  br label %join

three:
  br label %join

far:
  br label %join

join:
  ret void
}

; A join below a join: the climb goes by parents, and not by predecessors.
; CHECK-LABEL: @inner_join:
; CHECK: idom(%inner) = %outer
; CHECK: idom(%join) = %entry
define void @inner_join(i1 %a, i1 %b) {
entry:
  br i1 %a, label %outer, label %skip

outer:
  br i1 %b, label %left, label %right

left:
  br label %inner

right:
  br label %inner

inner:
  br label %join

skip:
  br label %join

join:
  ret void
}

; Two edges from one block do not make a join.
; HAZARD: double-edge
; CHECK-LABEL: @two_edges:
; CHECK: idom(%next) = %fork
define void @two_edges(i1 %a) {
entry:
  br label %fork

fork:
  br i1 %a, label %next, label %next

next:
  ret void
}
