; A union gives the bits of a `float`.
; CHECK-LABEL: @bits(
; CHECK-NOT: {{alloca|load|store}}
define i32 @bits(float %x) {
  %union = alloca float
  store float %x, ptr %union
  %n = load i32, ptr %union
  ret i32 %n
}

; One byte of a word changes, and the rest stay. The word does not start the slot.
; CHECK-LABEL: @patch(
; CHECK-NOT: {{alloca|load|store}}
define i32 @patch(i32 noundef %word, i8 noundef %byte) {
  %slot = alloca [2 x i32]
  %second = getelementptr i8, ptr %slot, i64 4
  %inside = getelementptr i8, ptr %second, i64 1
  store i32 %word, ptr %second
  store i8 %byte, ptr %inside
  %new = load i32, ptr %second
  ret i32 %new
}

; The store and the load overlap in part, and neither holds the other.
; HAZARD: offset
; CHECK-LABEL: @staggered(
define i32 @staggered(i32 noundef %a, i32 noundef %b) {
  %slot = alloca [8 x i8]
  %middle = getelementptr i8, ptr %slot, i64 3
  %second = getelementptr i8, ptr %slot, i64 4
  store i32 %a, ptr %slot, align 1
  store i32 %b, ptr %second, align 1
  %x = load i32, ptr %middle, align 1
  ret i32 %x
}

; Half of the load was never written. That half is `undef`, and does not spoil the other.
; HAZARD: undef
; CHECK-LABEL: @half_written(
; CHECK-NOT: {{alloca|load|store}}
define i16 @half_written(i8 noundef %x) {
  %slot = alloca i16
  store i8 %x, ptr %slot
  %all = load i16, ptr %slot
  %low = and i16 %all, 255
  ret i16 %low
}

; The halves of an `i128` are 64 bits apart.
; HAZARD: width
; CHECK-LABEL: @new_top(
; CHECK-NOT: {{alloca|load|store}}
define i128 @new_top(i128 noundef %x, i64 noundef %top) {
  %slot = alloca i128
  %high = getelementptr i8, ptr %slot, i64 8
  store i128 %x, ptr %slot
  store i64 %top, ptr %high
  %new = load i128, ptr %slot
  ret i128 %new
}

; An `i1` takes a whole byte, and the piece must have room for all that the `i16` puts there.
; HAZARD: width
; CHECK-LABEL: @flag_or_number(
define i16 @flag_or_number(i1 %is_flag, i16 noundef %n) {
entry:
  %slot = alloca i16
  br i1 %is_flag, label %flag, label %number

flag:
  store i1 true, ptr %slot
  ret i16 0

number:
  store i16 %n, ptr %slot
  %x = load i16, ptr %slot
  ret i16 %x
}

; A `float` is read as its bits, and not converted. The sign of a zero is one of them.
; HAZARD: float
; CHECK-LABEL: @sign_byte(
; CHECK-NOT: {{alloca|load|store}}
define i8 @sign_byte() {
  %slot = alloca float
  %last = getelementptr i8, ptr %slot, i64 3
  store float -0.0, ptr %slot
  %x = load i8, ptr %last
  ret i8 %x
}

; The union holds a number and then a pointer. Each must come out as its own type.
; CHECK-LABEL: @number_then_pointer(
; CHECK-NOT: alloca
define void @number_then_pointer(i64 %n, ptr %p) {
  %union = alloca i64
  store i64 %n, ptr %union
  %back = load i64, ptr %union
  store ptr %p, ptr %union
  %q = load ptr, ptr %union
  store i64 %back, ptr %q
  ret void
}
