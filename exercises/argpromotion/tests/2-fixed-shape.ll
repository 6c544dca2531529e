declare i8 @finish(ptr, i8)

; A new last parameter would get mixed up with the further arguments.
; CHECK-LABEL: define {{.*}}@variadic(
; CHECK-SAME: ptr
define internal i8 @variadic(ptr %p, ...) {
  %value = load i8, ptr %p
  ret i8 %value
}

; It is the callee of a `musttail` call, and so must have its caller's signature.
; CHECK-LABEL: define {{.*}}@jumped_to(
define internal i8 @jumped_to(ptr %p, i8 %x) {
  %value = load i8, ptr %p
  %sum = add i8 %value, %x
  ret i8 %sum
}

; It makes a `musttail` call, and so must have its callee's signature.
; CHECK-LABEL: define {{.*}}@jumps(
define internal i8 @jumps(ptr %p, i8 %x) {
  %value = load i8, ptr %p
  %result = musttail call i8 @finish(ptr null, i8 %value)
  ret i8 %result
}

; CHECK-LABEL: define {{.*}}@caller(
define i8 @caller(ptr %p, i8 %x) {
  %a = call i8 (ptr, ...) @variadic(ptr %p, i32 1)
  %b = call i8 @jumps(ptr %p, i8 %a)
  %c = call i8 @jumped_to(ptr %p, i8 %b)
  %d = musttail call i8 @jumped_to(ptr %p, i8 %c)
  ret i8 %d
}

; A mere `tail` call, into a function or out of it, binds no signature.
; CHECK-LABEL: define {{.*}}@free_to_change(
; CHECK-NOT: load
define internal i8 @free_to_change(ptr %p) {
  %value = load i8, ptr %p
  %result = tail call i8 @finish(ptr null, i8 %value)
  ret i8 %result
}

; CHECK-LABEL: define {{.*}}@calls_last(
define i8 @calls_last(ptr %p) {
  %result = tail call i8 @free_to_change(ptr %p)
  ret i8 %result
}
