declare void @exit(i32) noreturn

; The arms never meet again: the branch decides which `ret` runs.
define i8 @two_returns(i1 %c) {
entry:
  br i1 %c, label %then, label %else

then:
  ret i8 1

else:
  ret i8 2
}

; A path may end in `unreachable` as well as in `ret`.
; HAZARD: no-return
define i8 @checked(i1 %bad, i8 %x) {
entry:
  br i1 %bad, label %fail, label %pass

fail:
  call void @exit(i32 3)
  unreachable

pass:
  ret i8 %x
}
