; LLVM-MISCOMPILES: it uses the slot again after its life has ended.

define internal i8 @ends_for_good(i8 %n) {
  %slot = alloca i8, align 1
  store i8 %n, ptr %slot, align 1
  %value = load i8, ptr %slot, align 1
  call void @llvm.lifetime.end.p0(ptr %slot)
  ret i8 %value
}

; Nothing starts the life of the callee's slot again once it has ended, so no two trips share it.
define i8 @two_trips(i8 %n) {
entry:
  br label %loop

loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %value = call i8 @ends_for_good(i8 %n)
  br i1 %again, label %loop, label %done

done:
  ret i8 %value
}
