; A function that makes no call may still have a slot that must be aligned.
define internal i32 @excess() {
  %slot = alloca [2 x i64], align 16
  %address = ptrtoint ptr %slot to i32
  %low = and i32 %address, 15
  ret i32 %low
}

define i32 @main() {
  %status = call i32 @excess()
  ret i32 %status
}
