%Point = type { i32, i32 }

; Only one field is used. Its address is spelled in two ways, one with a step back.
; HAZARD: offset
; CHECK-LABEL: @field(
; CHECK-NOT: alloca
; CHECK: ret i32 %v
define i32 @field(i32 %v) {
  %point = alloca %Point
  call void @llvm.lifetime.start.p0(ptr %point)
  %y = getelementptr %Point, ptr %point, i64 0, i32 1
  store i32 %v, ptr %y
  %end = getelementptr i8, ptr %point, i64 8
  %last = getelementptr i32, ptr %end, i64 -1
  %back = load i32, ptr %last
  call void @llvm.lifetime.end.p0(ptr %point)
  ret i32 %back
}

; The address goes far outside the slot, and wraps round to come back.
; HAZARD: offset
; CHECK-LABEL: @far_and_back(
define i32 @far_and_back(i32 %v) {
  %slot = alloca [2 x i32]
  %far = getelementptr i8, ptr %slot, i64 9223372036854775807
  %further = getelementptr i8, ptr %far, i64 9223372036854775807
  %back = getelementptr i8, ptr %further, i64 2
  store i32 %v, ptr %back
  %x = load i32, ptr %slot
  ret i32 %x
}

; The slot is four `i32`s, by its count. Only the last is used.
; CHECK-LABEL: @counted(
define i32 @counted(i32 %v) {
  %slot = alloca i32, i32 4
  %last = getelementptr i32, ptr %slot, i64 3
  store i32 %v, ptr %last
  %x = load i32, ptr %last
  ret i32 %x
}
