; An `i128` takes two registers, the low half first. They need not start at an even one.
define i128 @in_registers(i64 %a, i128 %wide) {
  ret i128 %wide
}

; One register is left, so all of %wide goes on the stack.
; HAZARD: width
define i128 @not_split(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i128 %wide) {
  ret i128 %wide
}

; That register is still there for a later argument.
define i64 @last_register(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i128 %wide, i64 %late) {
  ret i64 %late
}

; On the stack it is aligned to 16, which leaves a gap after %g.
define i128 @aligned(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f, i64 %g, i128 %wide) {
  ret i128 %wide
}

; Two registers are just enough, and then both are used up.
define i128 @last_two(i64 %a, i64 %b, i64 %c, i64 %d, i128 %wide, i64 %late) {
  %more = zext i64 %late to i128
  %r = xor i128 %wide, %more
  ret i128 %r
}

; The gap stays empty, and %late comes after all 16 bytes.
define i64 @after_gap(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f, i64 %g, i128 %wide, i64 %late) {
  ret i64 %late
}

define i32 @main() {
  %wide = call i128 @not_split(i64 0, i64 1, i64 2, i64 3, i64 4, i128 774763251095801167872)
  %high = lshr i128 %wide, 64
  %status = trunc i128 %high to i32
  ret i32 %status
}
