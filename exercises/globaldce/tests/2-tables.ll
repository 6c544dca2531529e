; CHECK-NOT: {{@old_table|@retired|@ring}}
@table = internal constant { i32, [1 x ptr] } { i32 1, [1 x ptr] [ptr @handler] }
@old_table = internal constant [1 x ptr] [ptr @retired]
@ring = internal global ptr @ring

define internal void @handler() {
  ret void
}

define internal void @retired() {
  ret void
}

; A live table keeps the functions in it, and a dead one does not.
; HAZARD: indirect-call, aggregate
define void @dispatch() {
  %entry = load ptr, ptr getelementptr (i8, ptr @table, i64 8), align 8
  call void %entry()
  ret void
}

@hooks = global [2 x ptr] [ptr @first_hook, ptr @link]
@link = internal global ptr @last_hook

; Nothing here mentions `@hooks`, but other files may. It keeps all that it leads to.
define internal void @first_hook() {
  ret void
}

define internal void @last_hook() {
  ret void
}
