declare void @small()
declare void @large()

; The condition is true, so the branch becomes a jump to its first block.
; CHECK-LABEL: @taken(
; CHECK-NOT: br i1
define void @taken() {
entry:
  %less = icmp slt i32 3, 5
  br i1 %less, label %yes, label %no

yes:
  call void @small()
  ret void

no:
  call void @large()
  ret void
}

; This one is false, so the jump goes to the second.
; CHECK-LABEL: @not_taken(
; CHECK-NOT: br i1
define void @not_taken() {
entry:
  %less = icmp slt i32 5, 3
  br i1 %less, label %yes, label %no

yes:
  call void @small()
  ret void

no:
  call void @large()
  ret void
}

; Poison and `undef` are constants, but no integers. The pass must survive a branch on either.
; HAZARD: poison, undef
; CHECK-LABEL: @no_integer(
define i8 @no_integer(i1 %odd) {
entry:
  br i1 %odd, label %test, label %done
test:
  br i1 poison, label %next, label %done
next:
  switch i8 undef, label %done [
    i8 1, label %test
  ]
done:
  ret i8 0
}

@even = global i16 0, align 2

; This condition is a constant too, but only the linker can tell which.
; CHECK-LABEL: @linked(
define i8 @linked() {
entry:
  br i1 ptrtoint (ptr getelementptr (i8, ptr @even, i64 1) to i1), label %yes, label %no
yes:
  ret i8 1
no:
  ret i8 2
}
