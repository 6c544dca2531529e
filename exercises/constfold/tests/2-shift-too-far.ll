; A distance of the width gives poison. Any constant may stand for it.
; HAZARD: poison
; CHECK-LABEL: @by_width(
; CHECK-NEXT: ret i32
define i32 @by_width() {
  %r = shl i32 1, 32
  ret i32 %r
}

; Rust's own shift panics at this distance.
; CHECK-LABEL: @by_128(
; CHECK-NEXT: ret i128
define i128 @by_128() {
  %r = lshr i128 1, 128
  ret i128 %r
}

; The distance is unsigned, so this one is huge.
; CHECK-LABEL: @by_negative(
; CHECK-NEXT: ret i128
define i128 @by_negative() {
  %r = ashr i128 5, -1
  ret i128 %r
}

; This distance is too far as well, though its low 32 bits are 200. Rust would panic at that, too.
; HAZARD: poison, width
; CHECK-LABEL: @by_huge(
; CHECK-NOT: shl
define i64 @by_huge() {
  %r = shl i64 1, 4294967496
  ret i64 %r
}
