; Different addresses overlap if the first access is long enough.
; CHECK-LABEL: @wide_then_narrow:
; CHECK-DAG: store %p, load %last: must at 7
; CHECK-DAG: store %p, load %after: never
define i8 @wide_then_narrow(ptr %p) {
  %last = getelementptr i8, ptr %p, i64 7
  %after = getelementptr i8, ptr %p, i64 8
  store i64 -1, ptr %p
  %x = load i8, ptr %last
  %y = load i8, ptr %after
  %sum = add i8 %x, %y
  ret i8 %sum
}

; The same, with the access that starts first coming second.
; HAZARD: offset
; CHECK-LABEL: @narrow_then_wide:
; CHECK: store %last, load %p: must at -7
define i64 @narrow_then_wide(ptr %p) {
  %last = getelementptr i8, ptr %p, i64 7
  store i8 9, ptr %last
  %x = load i64, ptr %p
  ret i64 %x
}

; An `i1` takes a whole byte, an `i65` nine, a vector all its lanes, and a struct its padding too.
; HAZARD: width, vector, aggregate
; CHECK-LABEL: @odd_sizes:
define void @odd_sizes() {
  %p = alloca [16 x i8], align 16
  %ninth = getelementptr i8, ptr %p, i64 8
  store i1 true, ptr %ninth
  store i65 0, ptr %p
  store <3 x i32> <i32 1, i32 2, i32 3>, ptr %p
  store { i8, i64 } { i8 4, i64 5 }, ptr %p
  ret void
}
