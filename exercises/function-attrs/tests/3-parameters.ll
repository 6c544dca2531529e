; It only loads through `%p`, and keeps no copy.
; CHECK-LABEL: define {{.*}}@get(
; CHECK-DAG: readonly
; CHECK-DAG: captures(none)
define i8 @get(ptr %p) {
  %at = getelementptr i8, ptr %p, i64 1
  %field = load i8, ptr %at
  ret i8 %field
}

; It does not use `%p` at all.
; CHECK-LABEL: define {{.*}}@ignore(
; CHECK-DAG: readnone
; CHECK-DAG: captures(none)
define i8 @ignore(ptr %p) {
  ret i8 0
}

; Each parameter has its own answer.
; CHECK-LABEL: define {{.*}}@assign(
; CHECK-SAME: writeonly{{[^,]*}} %to
; CHECK-SAME: readonly{{[^,]*}} %from
define void @assign(ptr %to, ptr %from) {
  %value = load i8, ptr %from
  store i8 %value, ptr %to
  ret void
}

; It hands `%p` to a function that only reads.
; CHECK-LABEL: define {{.*}}@pass_on(
; CHECK-DAG: readonly
; CHECK-DAG: captures(none)
define i8 @pass_on(ptr %p) {
  %field = call i8 @get(ptr %p)
  ret i8 %field
}

; The pointer goes round a loop, and is still only read through.
; CHECK-LABEL: define {{.*}}@third(
; CHECK-DAG: readonly
; CHECK-DAG: captures(none)
define i8 @third(ptr %p) {
entry:
  br label %loop

loop:
  %at = phi ptr [ %p, %entry ], [ %after, %loop ]
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %byte = load i8, ptr %at
  %after = getelementptr i8, ptr %at, i64 1
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 3
  br i1 %more, label %loop, label %done

done:
  ret i8 %byte
}

; `memcpy` writes through its first operand, and reads through its second.
; CHECK-LABEL: define {{.*}}@copy(
; CHECK-SAME: writeonly{{[^,]*}} %to
; CHECK-SAME: readonly{{[^,]*}} %from
define void @copy(i8 %unused, ptr %to, ptr %from) {
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %from, i64 2, i1 false)
  ret void
}

; Whichever is chosen, it is only read through.
; CHECK-LABEL: define {{.*}}@chosen(
; CHECK-COUNT-2: readonly captures(none)
define i8 @chosen(ptr %p, ptr %q, i1 %which) {
  %from = select i1 %which, ptr %p, ptr %q
  %value = load i8, ptr %from
  ret i8 %value
}

; To return a pointer, or to compare it, is no access through it.
; CHECK-LABEL: define {{.*}}@unless_null(
; CHECK-SAME: readnone
define ptr @unless_null(ptr %p) {
  %null = icmp eq ptr %p, null
  %result = select i1 %null, ptr @get, ptr %p
  ret ptr %result
}

; The callee writes, but keeps no copy.
; CHECK-LABEL: define {{.*}}@hands_both(
; CHECK-SAME: writeonly captures(none) %to
; CHECK-SAME: readonly captures(none) %from
define void @hands_both(ptr %to, ptr %from) {
  call void @assign(ptr %to, ptr %from)
  ret void
}
