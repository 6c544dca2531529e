; CHECK-NOT: {{@errors|@unheard_of|@optional}}
@errors = external global i32
@optional = extern_weak global i32
@level = external global i32
@zeroed = global i32 0

declare void @unheard_of()
declare void @needed()

; A declaration offers nothing to other files, so it stays only if it is mentioned.
define void @offered() {
  call void @needed()
  store i32 1, ptr @level, align 4
  ret void
}
