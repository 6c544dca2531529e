; Both edges lead to %next, so the condition does not matter.
; HAZARD: double-edge
; CHECK-LABEL: @pointless(
; CHECK-NOT: br i1
define i8 @pointless(i1 %which, i8 %x) {
entry:
  br i1 %which, label %next, label %next

next:
  ret i8 %x
}

; Nor does the key here.
; CHECK-LABEL: @all_alike(
; CHECK-NOT: switch
define i8 @all_alike(i8 %key) {
entry:
  switch i8 %key, label %next [
    i8 1, label %next
  ]

next:
  ret i8 %key
}

; All the cases agree, but the default does not.
; CHECK-LABEL: @but_the_default(
define i8 @but_the_default(i2 %key) {
entry:
  switch i2 %key, label %other [
    i2 0, label %small
    i2 1, label %small
  ]

small:
  ret i8 1

other:
  ret i8 2
}

declare void @fail() noreturn

; This arm ends in `unreachable`, but it does run: the call never comes back.
; HAZARD: no-return
; CHECK-LABEL: @gives_up(
define i8 @gives_up(i1 %bad) {
entry:
  br i1 %bad, label %stop, label %pass

stop:
  call void @fail()
  unreachable

pass:
  ret i8 0
}
