; LLVM-MISCOMPILES: it uses the slot again after its life has ended.

; Nothing starts this slot's life again once it has ended, so a second trip could not use it.
define i8 @ends_for_good(i8 %n) {
entry:
  %slot = alloca i8, align 1
  store i8 %n, ptr %slot, align 1
  %value = load i8, ptr %slot, align 1
  call void @llvm.lifetime.end.p0(ptr %slot)
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %more

more:
  %rest = call i8 @ends_for_good(i8 0)
  ret i8 %rest

done:
  ret i8 %value
}
