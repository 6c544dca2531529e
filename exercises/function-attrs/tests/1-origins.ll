; BEYOND-LLVM: LLVM joins the two sides of a `memcpy`, and looks through no `select`.

@level = global i8 0

; The source of a `memcpy` is read, and its destination written.
; CHECK-LABEL: define {{.*}}@copy_level(
; CHECK-SAME: memory(read, argmem: write, inaccessiblemem: none)
define void @copy_level(ptr %to) {
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr @level, i64 1, i1 false)
  ret void
}

; Through a `select` and a phi, all the origins are still parameters.
; CHECK-LABEL: define {{.*}}@chosen(
; CHECK-SAME: memory(argmem: read)
define i8 @chosen(ptr %p, ptr %q, i1 %which, i1 %next) {
entry:
  %either = select i1 %which, ptr %p, ptr %q
  br i1 %next, label %step, label %join

step:
  %after = getelementptr i8, ptr %p, i64 1
  br label %join

join:
  %from = phi ptr [ %either, %entry ], [ %after, %step ]
  %value = load i8, ptr %from
  ret i8 %value
}
