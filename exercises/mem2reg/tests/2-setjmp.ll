; LLVM-MISCOMPILES: it promotes the slot. C allows that, for a variable that is not `volatile`.

@place = internal global [64 x i64] zeroinitializer, align 16

declare i32 @setjmp(ptr) returns_twice
declare void @longjmp(ptr, i32) noreturn

; When `setjmp` returns for the second time the slot holds 2, though no edge leads from that store.
; HAZARD: returns-twice
; CHECK-LABEL: @comes_back(
define i32 @comes_back() {
entry:
  %slot = alloca i32
  store i32 1, ptr %slot
  %code = call i32 @setjmp(ptr @place)
  %first = icmp eq i32 %code, 0
  br i1 %first, label %leave, label %done

leave:
  store i32 2, ptr %slot
  call void @longjmp(ptr @place, i32 1)
  unreachable

done:
  %value = load i32, ptr %slot
  ret i32 %value
}
