; BEYOND-LLVM: its `mem2reg` goes by the declared type, and leaves this slot to `sroa`.

; rustc declares every slot as bytes. The type that matters is that of the loads and stores.
; CHECK-LABEL: @bytes(
; CHECK-NOT: {{alloca|load|store}}
; CHECK: ret i32 %x
define i32 @bytes(i32 %x) {
  %slot = alloca [4 x i8], align 4
  store i32 %x, ptr %slot
  %value = load i32, ptr %slot
  ret i32 %value
}

; An unwritten slot gives `undef` of the type that is loaded, and not of the declared one.
; HAZARD: undef
; CHECK-LABEL: @fresh_bytes(
define i32 @fresh_bytes() {
  %slot = alloca [4 x i8], align 4
  %value = load i32, ptr %slot
  %none = and i32 %value, 0
  ret i32 %none
}
