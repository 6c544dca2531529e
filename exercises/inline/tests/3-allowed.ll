define linkonce_odr i32 @template(i32 %x) {
  %result = add i32 %x, 1
  ret i32 %result
}

define available_externally i32 @from_header(i32 %x) {
  %result = shl i32 %x, 1
  ret i32 %result
}

; Other files define these two as well, but promise that they mean the same.
; HAZARD: odr
; CHECK-LABEL: @both(
; CHECK-NOT: call
define i32 @both(i32 %x) {
  %one = call i32 @template(i32 %x)
  %two = call i32 @from_header(i32 %one)
  ret i32 %two
}

; CHECK-LABEL: define {{.*}}@instance(
define weak_odr i32 @instance(i32 %x) {
  %result = call i32 @template(i32 %x)
  ret i32 %result
}

; `weak_odr` makes the same promise.
; HAZARD: odr
; CHECK-LABEL: define {{.*}}@third(
; CHECK-NOT: call
define i32 @third(i32 %x) {
  %result = call i32 @instance(i32 %x)
  ret i32 %result
}
