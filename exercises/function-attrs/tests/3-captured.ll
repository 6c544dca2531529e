@kept = global ptr null

declare void @trace(ptr captures(none) readonly, ...)

; The pointer is what is stored, and not where.
; CHECK-LABEL: define {{.*}}@keep(
; CHECK-NOT: captures(none)
define void @keep(ptr %p) {
  store ptr %p, ptr @kept
  ret void
}

; The result is a copy of the pointer.
; CHECK-LABEL: define {{.*}}@next(
; CHECK-NOT: captures(none)
define ptr @next(ptr %p) {
  %after = getelementptr i8, ptr %p, i64 1
  ret ptr %after
}

; A comparison gives away something about the address.
; CHECK-LABEL: define {{.*}}@same(
; CHECK-NOT: captures(none)
define i1 @same(ptr %p, ptr %q) {
  %same = icmp eq ptr %p, %q
  ret i1 %same
}

; So does turning it into a number.
; HAZARD: escape
; CHECK-LABEL: define {{.*}}@address(
; CHECK-NOT: captures(none)
define i64 @address(ptr %p) {
  %number = ptrtoint ptr %p to i64
  ret i64 %number
}

; The callee captures it, as its second argument.
; CHECK-LABEL: define {{.*}}@kept_by_callee(
; CHECK-NOT: captures(none)
define void @kept_by_callee(ptr %p) {
  call void @keep_second(i8 0, ptr %p)
  ret void
}

; CHECK-LABEL: define {{.*}}@keep_second(
define void @keep_second(i8 %unused, ptr %p) {
  store ptr %p, ptr @kept
  ret void
}

; The callee writes nothing, but its result gives away something about the address.
; CHECK-LABEL: define {{.*}}@compared_by_callee(
; CHECK-NOT: captures(none)
define i8 @compared_by_callee(ptr %p) {
  %same = call i1 @same(ptr %p, ptr @kept)
  %answer = select i1 %same, i8 1, i8 2
  ret i8 %answer
}

; The comparison stands between two loads. It captures, and the pointer is still only read through.
; CHECK-LABEL: define {{.*}}@among_loads(
; CHECK-SAME: readonly
; CHECK-NOT: captures(none)
define i8 @among_loads(ptr %p) {
entry:
  %first = load i8, ptr %p
  %same = icmp eq ptr @kept, %p
  %second = load i8, ptr %p
  br i1 %same, label %yes, label %no

yes:
  ret i8 %first

no:
  ret i8 0
}

; It leaves inside a struct.
; HAZARD: aggregate
; CHECK-LABEL: define {{.*}}@boxed(
; CHECK-NOT: captures(none)
define { ptr } @boxed(ptr %p) {
  %box = insertvalue { ptr } poison, ptr %p, 0
  ret { ptr } %box
}

; One store has it both as its address and as its value.
; CHECK-LABEL: define {{.*}}@points_at_itself(
; CHECK-NOT: captures(none)
define void @points_at_itself(ptr %p) {
  store ptr %p, ptr %p
  ret void
}

; A device sees the address of a volatile access.
; HAZARD: volatile
; CHECK-LABEL: define {{.*}}@poll(
; CHECK-NOT: captures(none)
define i8 @poll(ptr %in, ptr %out) {
  %status = load volatile i8, ptr %in
  store volatile i8 %status, ptr %out
  ret i8 %status
}

; What is said of the callee's parameter is not said of its further arguments.
; CHECK-LABEL: define {{.*}}@further_argument(
; CHECK-NOT: {{captures|readonly|readnone}}
define void @further_argument(ptr %p) {
  call void (ptr, ...) @trace(ptr null, ptr %p)
  ret void
}
