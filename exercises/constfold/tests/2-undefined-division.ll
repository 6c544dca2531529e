; The program is fine as long as it never takes this path. The compiler must survive it.
; HAZARD: trap
define i32 @signed_by_zero(i1 %danger) {
entry:
  br i1 %danger, label %undefined, label %safe

undefined:
  %q = sdiv i32 12, 0
  %r = srem i32 12, 0
  %sum = add i32 %q, %r
  ret i32 %sum

safe:
  ret i32 1
}

; The same, unsigned.
define i32 @unsigned_by_zero(i1 %danger) {
entry:
  br i1 %danger, label %undefined, label %safe

undefined:
  %q = udiv i32 12, 0
  %r = urem i32 12, 0
  %sum = add i32 %q, %r
  ret i32 %sum

safe:
  ret i32 1
}

; The most negative number has no opposite. At 128 bits, Rust panics if you ask for it.
; HAZARD: trap, width
define i128 @overflow(i1 %danger) {
entry:
  br i1 %danger, label %undefined, label %safe

undefined:
  %q = sdiv i128 -170141183460469231731687303715884105728, -1
  %r = srem i128 -170141183460469231731687303715884105728, -1
  %sum = add i128 %q, %r
  ret i128 %sum

safe:
  ret i128 1
}
