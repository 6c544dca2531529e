; clang returns a struct of a `long` and a `double` by loading it whole.
; HAZARD: aggregate
; CHECK-LABEL: @returned(
; CHECK-NOT: {{alloca|load|store}}
define { i64, double } @returned(i64 %n, double %x) {
  %result = alloca { i64, double }
  %second = getelementptr i8, ptr %result, i64 8
  store i64 %n, ptr %result
  store double %x, ptr %second
  %whole = load { i64, double }, ptr %result
  ret { i64, double } %whole
}

; Once the slot that holds its address has gone, the pair no longer escapes.
; CHECK-LABEL: @through_pointer(
; CHECK-NOT: {{alloca|load|store}}
; CHECK: ret i32 %b
define i32 @through_pointer(i32 %a, i32 %b) {
  %pair = alloca [2 x i32]
  %pointer = alloca ptr
  store ptr %pair, ptr %pointer
  %p = load ptr, ptr %pointer
  %second = getelementptr i32, ptr %p, i64 1
  store i32 %b, ptr %second
  store i32 %a, ptr %pair
  %x = load i32, ptr %second
  ret i32 %x
}

; A struct is stored whole, and then one field by itself.
; HAZARD: aggregate
; CHECK-LABEL: @updated(
; CHECK-NOT: {{alloca|load|store}}
define { i8, i8 } @updated({ i8, i8 } %old, i8 %x) {
  %slot = alloca { i8, i8 }
  store { i8, i8 } %old, ptr %slot
  store i8 %x, ptr %slot
  %new = load { i8, i8 }, ptr %slot
  ret { i8, i8 } %new
}

; The pair's address is in a field of another slot. That has to be split first.
; CHECK-LABEL: @through_field(
; CHECK-NOT: {{alloca|load|store}}
define i32 @through_field(i32 %a) {
  %pair = alloca [2 x i32]
  %holder = alloca [2 x ptr]
  %field = getelementptr ptr, ptr %holder, i64 1
  store ptr %pair, ptr %field
  %p = load ptr, ptr %field
  %second = getelementptr i32, ptr %p, i64 1
  store i32 %a, ptr %second
  %x = load i32, ptr %second
  ret i32 %x
}
