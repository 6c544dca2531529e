declare i32 @work(i32)
declare void @note(i32)

; This returns its argument, and not what the callee returns.
define i32 @returns_argument(i32 %a) {
  tail call i32 @work(i32 %a)
  ret i32 %a
}

; This seems to return nothing, but must leave the address of its result in `rax`.
define void @returns_address(ptr sret([4 x i64]) %result) {
  store i64 1, ptr %result
  tail call void @note(i32 1)
  ret void
}
