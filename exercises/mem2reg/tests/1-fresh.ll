; This is how C sets a bit-field of a fresh struct. The other bits are `undef`, and are masked away.
; Poison would spread to the result.
; HAZARD: undef, poison
; CHECK-LABEL: @bit_field(
; CHECK-NOT: {{alloca|load|store|poison}}
; CHECK: ret i8
define i8 @bit_field() {
  %flags = alloca i8
  %old = load i8, ptr %flags
  %cleared = and i8 %old, -16
  %set = or i8 %cleared, 5
  store i8 %set, ptr %flags
  %all = load i8, ptr %flags
  %field = and i8 %all, 15
  ret i8 %field
}
