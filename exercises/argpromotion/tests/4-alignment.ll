; The field is not aligned, and the caller's load must not claim that it is.
; HAZARD: alignment
; CHECK-LABEL: define {{.*}}@length(
; CHECK-NOT: ptr
define internal i32 @length(ptr %packet) {
  %at = getelementptr i8, ptr %packet, i64 1
  %length = load i32, ptr %at, align 1
  ret i32 %length
}

; CHECK-LABEL: define {{.*}}@caller(
define i32 @caller(ptr %packet) {
  %length = call i32 @length(ptr %packet)
  ret i32 %length
}

; Only the load that may not run says that the pointer is aligned.
; HAZARD: alignment
; CHECK-LABEL: define {{.*}}@if_aligned(
define internal i32 @if_aligned(ptr %p, i1 %wanted) {
entry:
  %slow = load i32, ptr %p, align 1
  br i1 %wanted, label %read, label %skip

read:
  %fast = load i32, ptr %p, align 4
  %value = add i32 %slow, %fast
  ret i32 %value

skip:
  ret i32 0
}

; CHECK-LABEL: define {{.*}}@not_aligned(
define i32 @not_aligned(ptr %p) {
  %odd = getelementptr i8, ptr %p, i64 1
  %result = call i32 @if_aligned(ptr %odd, i1 false)
  ret i32 %result
}
