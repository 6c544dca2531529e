declare void @fill(ptr, ptr)

define internal i32 @fetch() {
  %slot = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr %slot)
  store i32 0, ptr %slot, align 4
  %spare = alloca i32, i32 2, align 4
  call void @fill(ptr %slot, ptr %spare)
  %value = load i32, ptr %slot, align 4
  call void @llvm.lifetime.end.p0(ptr %slot)
  ret i32 %value
}

; The callee's slots belong in the entry. In the loop they would take more stack on every trip.
; HAZARD: late-alloca
; CHECK-LABEL: @wait(
; CHECK: alloca
; CHECK: b1:
; CHECK-NOT: {{alloca|@fetch}}
; CHECK: ret void
define void @wait() {
entry:
  br label %loop

loop:
  %value = call i32 @fetch()
  %ready = icmp sge i32 %value, 0
  br i1 %ready, label %done, label %loop

done:
  ret void
}
