; The divisor is not known.
; CHECK-LABEL: @unknown(
define i32 @unknown(i32 %x) {
  %q = udiv i32 1000, %x
  ret i32 %q
}

; A division by zero that does not run is legal, and has no magic number.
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
; CHECK-LABEL: @huge(
define i128 @huge(i128 %x) {
  %q = udiv i128 %x, 10
  ret i128 %q
}

; Each lane has its own divisor.
; CHECK-LABEL: @lanes(
define <2 x i32> @lanes(<2 x i32> %x) {
  %q = udiv <2 x i32> %x, <i32 3, i32 10>
  ret <2 x i32> %q
}

; In code that never runs, a value may be made from itself.
; CHECK-LABEL: @circular(
define i32 @circular(i32 %x) {
entry:
  ret i32 %x

dead:
  %q = udiv i32 %q, 3
  br label %dead
}
