; To subtract from an index is not to add to it.
; CHECK-LABEL: @minus:
define i8 @minus(ptr %a, i2 %few) {
  %i = zext i2 %few to i64
  %j = sub i64 %i, -2
  %p = getelementptr i32, ptr %a, i64 %j
  %r = load i8, ptr %p
  ret i8 %r
}

; Nor is this an index with an offset: %i counts downward.
; CHECK-LABEL: @from_end:
define i8 @from_end(ptr %a, i2 %few) {
  %i = zext i2 %few to i64
  %j = sub i64 5, %i
  %p = getelementptr i32, ptr %a, i64 %j
  %r = load i8, ptr %p
  ret i8 %r
}

; An `or` is an addition only if it is `disjoint`.
; HAZARD: flags
; CHECK-LABEL: @odd:
define i8 @odd(ptr %a, i2 %few) {
  %i = zext i2 %few to i64
  %j = or i64 %i, 1
  %p = getelementptr i32, ptr %a, i64 %j
  %r = load i8, ptr %p
  ret i8 %r
}

; Nor is an `xor` one.
; CHECK-LABEL: @partner:
define i8 @partner(ptr %a, i2 %few) {
  %i = zext i2 %few to i64
  %j = xor i64 %i, 1
  %p = getelementptr i32, ptr %a, i64 %j
  %r = load i8, ptr %p
  ret i8 %r
}

; A shift to the right is no scale.
; CHECK-LABEL: @half:
define i8 @half(ptr %a, i2 %few) {
  %i = zext i2 %few to i64
  %j = lshr i64 %i, 1
  %p = getelementptr i8, ptr %a, i64 %j
  %r = load i8, ptr %p
  ret i8 %r
}

; Nor is a shift of a number by the index.
; CHECK-LABEL: @power:
define i8 @power(ptr %a, i2 %few) {
  %i = zext i2 %few to i64
  %j = shl i64 2, %i
  %p = getelementptr i8, ptr %a, i64 %j
  %r = load i8, ptr %p
  ret i8 %r
}

; There is no scale of 3.
; CHECK-LABEL: @triple:
define i8 @triple(ptr %a, i2 %few) {
  %i = zext i2 %few to i64
  %j = mul i64 %i, 3
  %p = getelementptr i8, ptr %a, i64 %j
  %r = load i8, ptr %p
  ret i8 %r
}

; The 1 is added before the shift, so it counts 8 bytes. The 3 is added after it, and counts 4.
; CHECK-LABEL: @both_sides:
define i8 @both_sides(ptr %a, i2 %few) {
  %i = zext i2 %few to i64
  %k = add i64 %i, 1
  %twice = shl i64 %k, 1
  %j = add i64 %twice, 3
  %p = getelementptr i32, ptr %a, i64 %j
  %r = load i8, ptr %p
  ret i8 %r
}

; The sum of two values is no offset.
; CHECK-LABEL: @doubled:
define i8 @doubled(ptr %a, i2 %few) {
  %i = zext i2 %few to i64
  %k = xor i64 %i, 1
  %j = add i64 %i, %k
  %p = getelementptr i32, ptr %a, i64 %j
  %r = load i8, ptr %p
  ret i8 %r
}

; A scale of 8, shifted by 5, is 256. In a `u8` that is 0.
; CHECK-LABEL: @pages:
define i8 @pages(ptr %a, i64 %i) {
  %j = shl i64 %i, 5
  %p = getelementptr i64, ptr %a, i64 %j
  %r = load i8, ptr %p
  ret i8 %r
}

; This shift is by more bits than a scale, or an `i32`, has.
; CHECK-LABEL: @far_apart:
define i8 @far_apart(ptr %a, i64 %i) {
  %j = shl i64 %i, 33
  %p = getelementptr i8, ptr %a, i64 %j
  %r = load i8, ptr %p
  ret i8 %r
}

; The number fits in an offset, but not once it is scaled.
; HAZARD: offset
; CHECK-LABEL: @scaled_far:
define i8 @scaled_far(ptr %a, i2 %few) {
  %i = zext i2 %few to i64
  %j = add i64 %i, 536870912
  %from = getelementptr i8, ptr %a, i64 -4294967296
  %p = getelementptr i64, ptr %from, i64 %j
  %r = load i8, ptr %p
  ret i8 %r
}

; Scaled, this number does not even fit in an `i64`. The address wraps around, and is fine.
; HAZARD: offset
; CHECK-LABEL: @wraps:
define i8 @wraps(ptr %a, i2 %few) {
  %i = zext i2 %few to i64
  %j = add i64 %i, 4611686018427387905
  %p = getelementptr i32, ptr %a, i64 %j
  %r = load i8, ptr %p
  ret i8 %r
}

; This offset is not 4, though its low 32 bits are.
; HAZARD: offset
; CHECK-LABEL: @beyond:
define i8 @beyond(ptr %a, i2 %few) {
  %i = zext i2 %few to i64
  %j = or i64 %i, -4294967296
  %from = getelementptr i8, ptr %a, i64 %j
  %p = getelementptr i8, ptr %from, i64 4294967300
  %r = load i8, ptr %p
  ret i8 %r
}

; With an offset already there, a second one is added to it, and the index stays.
; CHECK-LABEL: @all_parts:
define i8 @all_parts(ptr %a, i2 %few) {
  %i = zext i2 %few to i64
  %near = getelementptr i8, ptr %a, i64 3
  %at = getelementptr i32, ptr %near, i64 %i
  %p = getelementptr i8, ptr %at, i64 16
  %r = load i8, ptr %p
  ret i8 %r
}
