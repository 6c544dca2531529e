; Nothing is written between the two loads.
; CHECK-LABEL: @square(
; CHECK: load
; CHECK-NOT: load
define i32 @square(ptr %p) {
  %first = load i32, ptr %p
  %second = load i32, ptr %p
  %product = mul i32 %first, %second
  ret i32 %product
}

; The load reads what was just stored.
; CHECK-LABEL: @forward(
; CHECK-NOT: load
; CHECK: ret i32 %x
define i32 @forward(ptr %p, i32 %x) {
  store i32 %x, ptr %p
  %again = load i32, ptr %p
  ret i32 %again
}

; This load has another type, so the stored value cannot take its place.
; CHECK-LABEL: @narrower(
define i8 @narrower(ptr %p, i32 %x) {
  store i32 %x, ptr %p
  %low = load i8, ptr %p
  ret i8 %low
}

; Nor can a value of the same size and another type, or an earlier load of one.
; CHECK-LABEL: @same_size(
define float @same_size(ptr %p, i32 %x, ptr %out) {
  store i32 %x, ptr %p
  %real = load float, ptr %p
  %short = load i16, ptr %p
  store i16 %short, ptr %out
  ret float %real
}

; The load reads what the second store wrote.
; CHECK-LABEL: @overwritten(
define i32 @overwritten(ptr %p, i32 %x, i32 %y) {
  store i32 %x, ptr %p
  store i32 %y, ptr %p
  %again = load i32, ptr %p
  ret i32 %again
}

; The second load claims more alignment, but may not run. The first must not take up its claim.
; HAZARD: alignment, no-return, unwind
; CHECK-LABEL: @aligned_later(
define i32 @aligned_later(ptr %p) {
  %first = load i32, ptr %p, align 1
  call void @check(ptr %p)
  %second = load i32, ptr %p, align 16
  %sum = add i32 %first, %second
  ret i32 %sum
}

declare void @check(ptr) memory(none)

; In a block that never runs, a value may be stored above the place where it is made.
; HAZARD: unreachable
; CHECK-LABEL: @never_runs(
define i32 @never_runs(ptr %p, i32 %x) {
entry:
  ret i32 %x
island:
  store i32 %second, ptr %p
  %first = add i32 %x, 1
  %second = add i32 %x, 1
  %again = load i32, ptr %p
  ret i32 %again
}
