; CHECK: @mode = internal constant
; CHECK: @table = internal constant
; CHECK: @unread = internal global
; CHECK: @count = internal global
; CHECK: @lent = internal global
; CHECK: @named = internal global
; CHECK: @public = global
@mode = internal global i32 3
@table = internal global [2 x i8] c"ab"
@unread = internal global [2 x i8] zeroinitializer
@count = internal global i32 0
@lent = internal global i32 1
@named = internal global i32 2
@public = global ptr @named

define internal void @clear(ptr %p) {
  store i32 0, ptr %p
  ret void
}

; CHECK-LABEL: @main(
; CHECK-NOT: store i32 3, ptr @mode
; CHECK-NOT: store i8
; CHECK: store i32 %sum, ptr @count
define i32 @main() {
  store i32 3, ptr @mode
  %mode = load i32, ptr @mode
  %index = and i32 %mode, 1
  %from = getelementptr i8, ptr @table, i32 %index
  %to = getelementptr i8, ptr @unread, i32 %index
  %letter = load i8, ptr %from
  store i8 %letter, ptr %to
  %old = load i32, ptr @count
  %sum = add i32 %old, %mode
  store i32 %sum, ptr @count
  call void @clear(ptr @lent)
  %pointer = load ptr, ptr @public
  call void @clear(ptr %pointer)
  %lent = load i32, ptr @lent
  %named = load i32, ptr @named
  %r = add i32 %lent, %named
  ret i32 %r
}
