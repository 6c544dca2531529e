; `llvm.smax` only computes a value. `llvm.memset` is there for its effect.
; CHECK-LABEL: @clear(
; CHECK-NOT: call i32 @llvm.smax
; CHECK: ret void
define void @clear(ptr %p, i32 %a, i32 %b) {
  %larger = call i32 @llvm.smax.i32(i32 %a, i32 %b)
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 8, i1 false)
  ret void
}

; `va_arg` moves on to the next argument, even if nothing uses this one.
; CHECK-LABEL: @second(
; CHECK-COUNT-2: va_arg
define internal i32 @second(i32 %count, ...) {
  %list = alloca [4 x ptr]
  call void @llvm.va_start.p0(ptr %list)
  %skipped = va_arg ptr %list, i32
  %wanted = va_arg ptr %list, i32
  call void @llvm.va_end.p0(ptr %list)
  ret i32 %wanted
}

; CHECK-LABEL: @last_of(
define i32 @last_of(i32 %a, i32 %b) {
  %last = call i32 (i32, ...) @second(i32 2, i32 %a, i32 %b)
  ret i32 %last
}

; `llvm.memcpy` and `llvm.memmove` write, too.
; CHECK-LABEL: @copies(
define void @copies(ptr noalias %to, ptr noalias %from) {
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %from, i64 2, i1 false)
  call void @llvm.memmove.p0.p0.i64(ptr %from, ptr @greeting, i64 2, i1 false)
  ret void
}

@greeting = constant [2 x i8] c"hi"

; `llvm.trap` has no operands and no result, and ends the program.
; HAZARD: no-return
; CHECK-LABEL: @stops(
; CHECK: call void @llvm.trap
define void @stops(i1 %broken) {
entry:
  br i1 %broken, label %stop, label %done
stop:
  call void @llvm.trap()
  br label %done
done:
  ret void
}

; Without `llvm.stackrestore`, the stack would grow on each trip.
; HAZARD: late-alloca
; CHECK-LABEL: @frees(
; CHECK: call void @llvm.stackrestore
define void @frees(i8 %x) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %top = call ptr @llvm.stacksave.p0()
  %slot = alloca i8
  store volatile i8 %x, ptr %slot
  call void @llvm.stackrestore.p0(ptr %top)
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 4
  br i1 %more, label %loop, label %done
done:
  ret void
}
