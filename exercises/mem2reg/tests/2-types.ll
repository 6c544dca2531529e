; A union: the load does not give the value that was stored, but its bits.
define i32 @bits(float %x) {
  %slot = alloca float
  store float %x, ptr %slot
  %value = load i32, ptr %slot
  ret i32 %value
}

; The second store changes only one byte.
define i32 @low_byte(i32 %x) {
  %slot = alloca i32
  store i32 %x, ptr %slot
  store i8 0, ptr %slot
  %value = load i32, ptr %slot
  ret i32 %value
}

; Any type will do, if it is always the same.
; HAZARD: aggregate
; CHECK-LABEL: @pair(
; CHECK-NOT: {{alloca|load|store}}
; CHECK: ret
define { i8, i32 } @pair(i32 %x) {
  %slot = alloca { i8, i32 }
  %whole = insertvalue { i8, i32 } zeroinitializer, i32 %x, 1
  store { i8, i32 } %whole, ptr %slot
  %value = load { i8, i32 }, ptr %slot
  ret { i8, i32 } %value
}

; The store and the first load agree. The last load does not.
; CHECK-LABEL: @narrow_load(
define i32 @narrow_load(i32 %x) {
  %slot = alloca i32
  store i32 %x, ptr %slot
  %all = load i32, ptr %slot
  %low = load i8, ptr %slot
  %wide = zext i8 %low to i32
  %rest = sub i32 %all, %wide
  ret i32 %rest
}

; These types have the same size, but are not the same.
; HAZARD: vector
; CHECK-LABEL: @lanes(
define i16 @lanes(<2 x i8> %x) {
  %slot = alloca i16
  store <2 x i8> %x, ptr %slot
  %value = load i16, ptr %slot
  ret i16 %value
}
