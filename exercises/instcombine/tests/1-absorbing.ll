; Anything times 0 is 0.
; CHECK-LABEL: @times_zero(
; CHECK: ret i8 0
define i8 @times_zero(i8 %x) {
  %r = mul i8 %x, 0
  ret i8 %r
}

; An empty mask leaves nothing.
; CHECK-LABEL: @empty_mask(
; CHECK: ret i8 0
define i8 @empty_mask(i8 %x) {
  %r = and i8 %x, 0
  ret i8 %r
}

; Setting every bit gives -1.
; CHECK-LABEL: @all_set(
; CHECK: ret i8 -1
define i8 @all_set(i8 %x) {
  %r = or i8 %x, -1
  ret i8 %r
}

; Dividing by 1 leaves no remainder.
; CHECK-LABEL: @unsigned_rest(
; CHECK: ret i8 0
define i8 @unsigned_rest(i8 %x) {
  %r = urem i8 %x, 1
  ret i8 %r
}

; Nor does it for signed numbers.
; CHECK-LABEL: @signed_rest(
; CHECK: ret i8 0
define i8 @signed_rest(i8 %x) {
  %r = srem i8 %x, 1
  ret i8 %r
}

; The arithmetic that fed the product goes with it, all the way up.
; CHECK-LABEL: @all_unused(
; CHECK-NEXT: ret i8 0
define i8 @all_unused(i8 %x, float %y) {
  %small = fcmp olt float %y, 1.0
  %a = zext i1 %small to i8
  %b = xor i8 %x, 5
  %c = add i8 %b, %a
  %r = mul i8 %c, 0
  ret i8 %r
}

declare i8 @ask()

; The call and these loads stay, though their values no longer matter.
; HAZARD: volatile, atomic
; CHECK-LABEL: @effects_stay(
define i8 @effects_stay(ptr %port) {
  %answer = call i8 @ask()
  %status = load volatile i8, ptr %port
  %ready = load atomic i8, ptr %port acquire, align 1
  %a = add i8 %answer, %status
  %b = add i8 %a, %ready
  %r = mul i8 %b, 0
  ret i8 %r
}

; A division by 0 is no identity. The program is fine as long as it never runs.
; HAZARD: trap
; CHECK-LABEL: @by_zero(
define i8 @by_zero(i8 %x, i1 %danger) {
entry:
  br i1 %danger, label %undefined, label %safe
undefined:
  %a = udiv i8 %x, 0
  %r = srem i8 %a, 0
  ret i8 %r
safe:
  ret i8 %x
}

; `undef` does not absorb. Whatever it is, this has no bit that `%x` lacks.
; HAZARD: undef
; CHECK-LABEL: @vague_mask(
define i8 @vague_mask(i8 %x) {
  %r = and i8 %x, undef
  ret i8 %r
}
