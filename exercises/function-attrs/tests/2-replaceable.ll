; Another file may define a `@hook` that does anything.
; CHECK-NOT: {{memory\(|readnone|readonly|captures|nounwind|willreturn|norecurse}}
define weak void @hook(ptr %p) {
  ret void
}

; So nothing is known of its caller either.
; HAZARD: weak
define void @calls_hook(ptr %p) {
  call void @hook(ptr %p)
  ret void
}

; Another file's copy means the same, but may still have a load that this one has lost.
; HAZARD: odr
define linkonce_odr i8 @shared(ptr %p) {
  ret i8 0
}

; The same goes for these two.
; HAZARD: odr
define weak_odr i8 @instance(ptr %p) {
  ret i8 0
}

define available_externally i8 @from_header(ptr %p) {
  ret i8 0
}

; And this one may be replaced by anything, as a `weak` one may.
; HAZARD: weak
define linkonce void @once(ptr %p) {
  ret void
}
