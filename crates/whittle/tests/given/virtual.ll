@table = constant { [1 x ptr] } { [1 x ptr] [ptr @method] }

define i32 @method(ptr %this) {
  ret i32 7
}

; CHECK-LABEL: @made_nearby(
; CHECK: call i32 @method(
define i32 @made_nearby() {
  %object = alloca ptr
  store ptr @table, ptr %object
  %table = load ptr, ptr %object
  %method = load ptr, ptr %table
  %r = call i32 %method(ptr %object)
  ret i32 %r
}
