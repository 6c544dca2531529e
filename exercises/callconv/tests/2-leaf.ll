; A function that makes no call may still have a slot that must be aligned.
; HAZARD: alignment
define internal i32 @excess() {
  %slot = alloca [2 x i64], align 16
  %address = ptrtoint ptr %slot to i32
  %low = and i32 %address, 15
  ret i32 %low
}

; Ten values are live at once, so this one pushes a register too. That moves the slot.
; HAZARD: alignment
define internal i32 @excess_after_push() {
  %slot = alloca [2 x i64], align 16
  %v0 = load volatile i64, ptr @port
  %v1 = load volatile i64, ptr @port
  %v2 = load volatile i64, ptr @port
  %v3 = load volatile i64, ptr @port
  %v4 = load volatile i64, ptr @port
  %v5 = load volatile i64, ptr @port
  %v6 = load volatile i64, ptr @port
  %v7 = load volatile i64, ptr @port
  %v8 = load volatile i64, ptr @port
  %v9 = load volatile i64, ptr @port
  store volatile i64 %v0, ptr @port
  store volatile i64 %v1, ptr @port
  store volatile i64 %v2, ptr @port
  store volatile i64 %v3, ptr @port
  store volatile i64 %v4, ptr @port
  store volatile i64 %v5, ptr @port
  store volatile i64 %v6, ptr @port
  store volatile i64 %v7, ptr @port
  store volatile i64 %v8, ptr @port
  store volatile i64 %v9, ptr @port
  %address = ptrtoint ptr %slot to i32
  %low = and i32 %address, 15
  ret i32 %low
}

@port = internal global i64 0

define i32 @main() {
  %first = call i32 @excess()
  %second = call i32 @excess_after_push()
  %status = or i32 %first, %second
  ret i32 %status
}
