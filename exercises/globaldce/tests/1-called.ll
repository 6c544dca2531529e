; The external function keeps its callee, and that keeps its own.
; CHECK-NOT: @spare
define internal void @inner() {
  ret void
}

define internal void @spare() {
  call void @inner()
  ret void
}

define internal void @middle() {
  call void @inner()
  ret void
}

define void @outer() {
  call void @middle()
  ret void
}

define internal void @there(i1 %again) {
entry:
  br i1 %again, label %more, label %done

more:
  call void @back()
  br label %done

done:
  ret void
}

define internal void @back() {
  call void @there(i1 false)
  call void @inner()
  ret void
}

; A second root, which leads to a cycle. The search must end, and not at the first symbol that it
; has seen before.
define void @into_cycle(i1 %again) {
  call void @there(i1 %again)
  ret void
}
