declare i32 @launch()

; Nothing uses the store or the call, but the program would not be the same without them.
define void @effects(ptr %out, i32 %x) {
  %double = shl i32 %x, 1
  store i32 %double, ptr %out
  %status = call i32 @launch()
  ret void
}

; The call has no result, and its callee is not known. It may do anything.
; HAZARD: indirect-call
; CHECK-LABEL: @through_pointer(
define void @through_pointer(ptr %callback) {
  call void %callback()
  ret void
}

declare void @inspect(ptr)

; No load here reads the slot, but the callee can.
; HAZARD: escape
; CHECK-LABEL: @lent(
define void @lent(i32 %x) {
  %slot = alloca i32
  store i32 %x, ptr %slot
  call void @inspect(ptr %slot)
  ret void
}

; Nothing uses a terminator, of whatever kind. Each stays, or its block would have no end.
; CHECK-LABEL: @ends(
define void @ends(i8 %key, ptr %out) {
entry:
  switch i8 %key, label %done [
    i8 1, label %one
    i8 2, label %never
  ]
one:
  store i8 1, ptr %out
  br label %done
never:
  unreachable
done:
  ret void
}
