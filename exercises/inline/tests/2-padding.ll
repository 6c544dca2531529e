; LLVM-MISCOMPILES: it copies only the bytes that a store of the type would write.

define internal i32 @whole_word(ptr byval(i24) align 4 %copy) {
  %word = load i32, ptr %copy, align 4
  ret i32 %word
}

; An `i24` takes four bytes of memory, and the call copies them all.
; HAZARD: byval, width
define i32 @padded(i32 %x) {
  %mine = alloca i32, align 4
  store i32 %x, ptr %mine, align 4
  %word = call i32 @whole_word(ptr byval(i24) align 4 %mine)
  ret i32 %word
}
