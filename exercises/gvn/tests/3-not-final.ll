@level = global i32 3
@limit = weak constant i32 8

; A variable need not hold what it started with.
define i32 @current(i32 %new) {
  %old = load i32, ptr @level
  store i32 %new, ptr @level
  ret i32 %old
}

; Another file may define this constant, with another value.
; HAZARD: weak
; CHECK-LABEL: @overridable(
; CHECK: load
define i32 @overridable() {
  %x = load i32, ptr @limit
  ret i32 %x
}

@spare = linkonce constant i32 9
@nickname = weak alias i32, ptr @fixed
@fixed = constant i32 5
@elsewhere = external constant i32

; These may be replaced too, or have no value in this file.
; HAZARD: weak
; CHECK-LABEL: @unknown(
; CHECK-DAG: load i32, ptr @spare
; CHECK-DAG: load i32, ptr @nickname
; CHECK-DAG: load i32, ptr @elsewhere
define i32 @unknown() {
  %x = load i32, ptr @spare
  %y = load i32, ptr @nickname
  %z = load i32, ptr @elsewhere
  %xy = add i32 %x, %y
  %xyz = add i32 %xy, %z
  ret i32 %xyz
}

@calls = internal global i8 0

; An internal variable changes like any other. A volatile load must happen, even of a constant.
; HAZARD: volatile
; CHECK-LABEL: @count(
define i8 @count() {
  %seen = load volatile i32, ptr @fixed
  %old = load i8, ptr @calls
  %new = add i8 %old, 1
  store i8 %new, ptr @calls
  ret i8 %old
}
