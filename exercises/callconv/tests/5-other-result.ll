declare i32 @work(i32)
declare void @note(i32)
declare void @fill(ptr sret([4 x i64]))
declare void @show(ptr)

; This returns its argument, and not what the callee returns.
define i32 @returns_argument(i32 %a) {
  tail call i32 @work(i32 %a)
  ret i32 %a
}

; This seems to return nothing, but must leave the address of its result in `rax`.
; HAZARD: sret
define void @returns_address(ptr sret([4 x i64]) %result) {
  store i64 1, ptr %result
  tail call void @note(i32 1)
  ret void
}

; This returns what an earlier call gave.
define i32 @returns_earlier(i32 %a) {
  %first = call i32 @work(i32 %a)
  tail call i32 @work(i32 1)
  ret i32 %first
}

; A constant is not the callee's result either.
define i32 @returns_constant(i32 %a) {
  tail call void @note(i32 %a)
  ret i32 7
}

; The callee returns an address, but it is the wrong one.
; HAZARD: sret
define void @other_address(ptr sret([4 x i64]) %result, ptr %other) {
  tail call void @fill(ptr sret([4 x i64]) %other)
  ret void
}

; The callee is given the right address, but not as its `sret`, so it does not return it.
; HAZARD: sret
define void @plain_pointer(ptr sret([4 x i64]) %result) {
  tail call void @show(ptr %result)
  ret void
}
