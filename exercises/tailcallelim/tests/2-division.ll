; LLVM-MISCOMPILES: it lets the division run before the call.

declare void @give_up() noreturn

; The deepest call leaves by an exception or ends the program, so the division by 0 never runs.
; HAZARD: trap, no-return, unwind
define void @never_divides(i1 %last, i8 %by) {
entry:
  br i1 %last, label %fail, label %more

more:
  call void @never_divides(i1 true, i8 %by)
  %unused = udiv i8 1, %by
  ret void

fail:
  call void @give_up()
  unreachable
}
