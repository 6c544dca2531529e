; The divisor is not known.
; CHECK-LABEL: @unknown(
define i32 @unknown(i32 %x) {
  %q = udiv i32 1000, %x
  ret i32 %q
}

; A division by zero that does not run is legal, and has no magic number.
; HAZARD: trap
; CHECK-LABEL: @guarded(
define i32 @guarded(i32 %x, i1 %never) {
entry:
  br i1 %never, label %divide, label %done

divide:
  %q = udiv i32 %x, 0
  ret i32 %q

done:
  ret i32 %x
}

; There is no type twice as wide as this.
; HAZARD: width
; CHECK-LABEL: @huge(
define i128 @huge(i128 %x) {
  %q = udiv i128 %x, 10
  ret i128 %q
}

; Each lane has its own divisor.
; HAZARD: vector
; CHECK-LABEL: @lanes(
define <2 x i32> @lanes(<2 x i32> %x) {
  %q = udiv <2 x i32> %x, <i32 3, i32 10>
  ret <2 x i32> %q
}

; In code that never runs, a value may be made from itself.
; HAZARD: unreachable
; CHECK-LABEL: @circular(
define i32 @circular(i32 %x) {
entry:
  ret i32 %x

dead:
  %q = udiv i32 %q, 3
  br label %dead
}

; Nor is there one twice as wide as this.
; HAZARD: width
; CHECK-LABEL: @just_too_wide(
define i65 @just_too_wide(i65 %x) {
  %q = udiv i65 %x, 10
  ret i65 %q
}

; One bit has no room for a shift. This division may go or stay, but must be right.
; HAZARD: width
; CHECK-LABEL: @one_bit(
define i1 @one_bit(i1 %x) {
  %q = sdiv i1 %x, true
  ret i1 %q
}

; A division that is left alone does not stop the next one from being done.
; CHECK-LABEL: @after_one(
; CHECK-NOT: udiv i32
define i32 @after_one(i128 %x) {
  %huge = udiv i128 %x, 10
  %low = trunc i128 %huge to i32
  %q = udiv i32 %low, 3
  ret i32 %q
}
