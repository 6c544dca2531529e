@llvm.used = appending global [1 x ptr] [ptr @for_debugger], section "llvm.metadata"
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }]
  [{ i32, ptr, ptr } { i32 65535, ptr @at_start, ptr null }]

; C's `__attribute__((used))` lists a function in an array that is not internal, and so is a root.
; CHECK: define internal void @for_debugger(
define internal void @for_debugger() {
  ret void
}

define void @offered() {
  ret void
}

; So is the list of the functions that run before `main`.
; CHECK: define internal void @at_start(
define internal void @at_start() {
  call void @prepare()
  ret void
}

declare void @prepare()
