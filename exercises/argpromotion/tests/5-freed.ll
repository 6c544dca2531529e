; LLVM-MISCOMPILES: its `argpromotion` takes every slot to be there until the function returns.

; The slot is large enough, but it is gone by the time of the call, which does not ask for it.
; HAZARD: late-alloca
define internal i32 @get(ptr %p, i1 %wanted) {
entry:
  br i1 %wanted, label %read, label %skip

read:
  %value = load i32, ptr %p
  ret i32 %value

skip:
  ret i32 0
}

define i32 @caller() {
  %top = call ptr @llvm.stacksave.p0()
  %slot = alloca i32
  store i32 1, ptr %slot
  call void @llvm.stackrestore.p0(ptr %top)
  %result = call i32 @get(ptr %slot, i1 false)
  ret i32 %result
}
