@level = global i8 0

; The callee writes through its argument, which is only this function's slot. Callees go first.
; CHECK-LABEL: define {{.*}}@on_slot(
; CHECK-SAME: memory(none)
define i8 @on_slot() {
  %slot = alloca i8
  call void @clear(ptr %slot)
  %zero = load i8, ptr %slot
  ret i8 %zero
}

; The callee's argument is this function's argument.
; CHECK-LABEL: define {{.*}}@on_argument(
; CHECK-SAME: memory(argmem: write)
define void @on_argument(ptr %p) {
  call void @clear(ptr %p)
  ret void
}

; The callee's argument is a global variable, which is no argument of this function.
; CHECK-LABEL: define {{.*}}@on_global(
; CHECK-SAME: memory(write, argmem: none, inaccessiblemem: none)
define void @on_global() {
  call void @clear(ptr @level)
  ret void
}

; What the callee does to other memory, the caller does.
; CHECK-LABEL: define {{.*}}@twice_removed(
define void @twice_removed() {
  call void @on_global()
  ret void
}

; CHECK-LABEL: define {{.*}}@clear(
define void @clear(ptr %p) {
  store i8 0, ptr %p
  ret void
}

; CHECK-LABEL: define {{.*}}@assign(
define void @assign(ptr %to, i8 %more, ptr %from) {
  %value = load i8, ptr %from
  %sum = add i8 %value, %more
  store i8 %sum, ptr %to
  ret void
}

; Every pointer argument counts, and not only the first.
; CHECK-LABEL: define {{.*}}@last_argument(
define void @last_argument(ptr %p) {
  %slot = alloca i8
  call void @assign(ptr %slot, i8 1, ptr %p)
  call void @assign(ptr @level, i8 1, ptr %slot)
  ret void
}

; A number is no pointer, and leads to no memory.
; CHECK-LABEL: define {{.*}}@with_number(
; CHECK-SAME: memory(none)
define void @with_number(i8 %x) {
  %slot = alloca i8
  store i8 0, ptr %slot
  call void @assign(ptr %slot, i8 %x, ptr %slot)
  ret void
}

; A later call that does less takes nothing away.
; CHECK-LABEL: define {{.*}}@more_then_less(
define void @more_then_less(ptr %p) {
  call void @on_global()
  call void @clear(ptr %p)
  %zero = call i8 @on_slot()
  ret void
}

; What is called through a pointer may do anything.
; HAZARD: indirect-call
; CHECK-LABEL: define {{.*}}@through_pointer(
; CHECK-NOT: memory(
define void @through_pointer(i1 %which) {
  %target = select i1 %which, ptr @on_global, ptr @twice_removed
  call void %target()
  ret void
}
