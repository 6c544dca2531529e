declare i32 @ask(i32)

; A parameter varies, and so does whatever cannot be folded. Only %size is a constant.
; CHECK-LABEL: @mixed(
; CHECK-NOT: shl
; CHECK: call i32 @ask(i32 8)
define i32 @mixed(i32 %x, ptr %p) {
  %size = shl i32 1, 3
  %answer = call i32 @ask(i32 %size)
  %stored = load i32, ptr %p
  %sum = add i32 %answer, %stored
  %result = mul i32 %sum, %x
  ret i32 %result
}

@port = constant i32 5
@default = weak constant i32 5

; These addresses are constants, and the variables too. But a volatile load must happen, and the
; linker may pick another @default.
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

; This division does not fold. The program is fine as long as it never runs.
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
