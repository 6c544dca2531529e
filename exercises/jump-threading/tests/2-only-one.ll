declare void @once() noduplicate
declare void @fill(ptr)

; A call that is `noduplicate` must stay the only one, so its block cannot be copied.
; CHECK-LABEL: @unique_call(
; CHECK: call void @once
; CHECK-NOT: call void @once
define i8 @unique_call(i1 %which, i1 %unknown) {
entry:
  br i1 %which, label %sure, label %join

sure:
  br label %join

join:
  %go = phi i1 [ true, %sure ], [ %unknown, %entry ]
  call void @once()
  br i1 %go, label %yes, label %no

yes:
  ret i8 1

no:
  ret i8 0
}

; A lifetime marker must name an `alloca` itself, and not a phi of two. (LLVM's pass forgets
; that. The two calls make the block too dear for it to copy.)
; HAZARD: late-alloca
; CHECK-LABEL: @late_slot(
define i8 @late_slot(i1 %which, i1 %unknown) {
entry:
  br i1 %which, label %sure, label %join

sure:
  br label %join

join:
  %go = phi i1 [ true, %sure ], [ %unknown, %entry ]
  %slot = alloca i8
  call void @fill(ptr null)
  call void @fill(ptr null)
  br i1 %go, label %yes, label %no

yes:
  call void @llvm.lifetime.start.p0(ptr %slot)
  store i8 1, ptr %slot
  call void @fill(ptr %slot)
  ret i8 1

no:
  ret i8 0
}
