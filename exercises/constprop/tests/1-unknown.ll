@setting = global i32 5

; Nothing here is known: not a parameter, and not a variable that others may have changed.
define i32 @scale(i32 %x) {
  %factor = load i32, ptr @setting
  %product = mul i32 %x, %factor
  ret i32 %product
}

@port = constant i32 5
@default = weak constant i32 5

; These variables are constant. But a volatile load must happen, and the linker may pick another
; @default.
; HAZARD: volatile, weak
; CHECK-LABEL: @not_quite_constant(
; CHECK: load volatile i32, ptr @port
; CHECK: load i32, ptr @default
define i32 @not_quite_constant() {
  %a = load volatile i32, ptr @port
  %b = load i32, ptr @default
  %sum = add i32 %a, %b
  ret i32 %sum
}

declare i32 @roll(i32)

; All the operands of the call are constants, and its result is not.
; CHECK-LABEL: @dice(
define i32 @dice() {
  %result = call i32 @roll(i32 6)
  ret i32 %result
}

; Nor does this division have a value. The program is fine as long as it never runs.
; HAZARD: trap
; CHECK-LABEL: @by_zero(
define i32 @by_zero(i1 %danger) {
entry:
  br i1 %danger, label %undefined, label %safe
undefined:
  %q = sdiv i32 12, 0
  ret i32 %q
safe:
  ret i32 1
}
