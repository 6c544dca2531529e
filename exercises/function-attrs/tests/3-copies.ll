@kept = global ptr null

declare void @stash(ptr readnone) nounwind willreturn memory(write)

define ptr @same(ptr %p) {
  ret ptr %p
}

; It writes through a copy that a call gave back.
define void @through_result(ptr %p) {
  %copy = call ptr @same(ptr %p)
  store i8 1, ptr %copy
  ret void
}

; It writes through a copy that went through memory.
; HAZARD: escape
define void @through_memory(ptr %p) {
  store ptr %p, ptr @kept
  %copy = load ptr, ptr @kept
  store i8 1, ptr %copy
  ret void
}

; It writes through one of the two.
define void @through_select(i1 %which, ptr %p, ptr %q) {
  %copy = select i1 %which, ptr %p, ptr %q
  store i8 1, ptr %copy
  ret void
}

define void @assign(ptr %to, ptr %from) {
  %value = load i8, ptr %from
  store i8 %value, ptr %to
  ret void
}

; Each argument suffers what its own parameter does.
define void @swapped(ptr %from, ptr %to) {
  call void @assign(ptr %to, ptr %from)
  ret void
}

; It writes through `%p`, but reads through it too.
; CHECK-LABEL: define {{.*}}@exchange(
; CHECK-NOT: writeonly
define i8 @exchange(ptr %p) {
  %old = load i8, ptr %p
  store i8 0, ptr %p
  ret i8 %old
}

; The same, in the other order.
; CHECK-LABEL: define {{.*}}@set_and_get(
; CHECK-NOT: {{writeonly|readonly}}
define i8 @set_and_get(ptr %p) {
  store i8 0, ptr %p
  %new = load i8, ptr %p
  ret i8 %new
}

; The callee itself does nothing through the pointer, but may leave a copy, through which this
; writes.
; HAZARD: escape
; CHECK-LABEL: define {{.*}}@through_callee(
; CHECK-NOT: {{readnone|readonly}}
define void @through_callee(ptr %p) {
  call void @stash(ptr %p)
  %copy = load ptr, ptr @kept
  store i8 1, ptr %copy
  ret void
}

; The copy is in the function's own slot.
; HAZARD: escape
; CHECK-LABEL: define {{.*}}@through_slot(
define void @through_slot(ptr %p) {
  %slot = alloca ptr
  store ptr %p, ptr %slot
  %copy = load ptr, ptr %slot
  store i8 1, ptr %copy
  ret void
}

; Of the pointers that are computed from `%p`, only the middle one is written through.
; CHECK-LABEL: define {{.*}}@three_fields(
define i8 @three_fields(ptr %p) {
  %first = getelementptr i8, ptr %p, i64 1
  %second = getelementptr i8, ptr %p, i64 2
  %third = getelementptr i8, ptr %p, i64 3
  %a = load i8, ptr %first
  store i8 %a, ptr %second
  %b = load i8, ptr %third
  ret i8 %b
}

; One call has the pointer twice: to be written, and to be read.
; CHECK-LABEL: define {{.*}}@passed_twice(
; CHECK-NOT: {{writeonly|readonly}}
define void @passed_twice(ptr %p) {
  call void @assign(ptr %p, ptr %p)
  ret void
}

; An intrinsic that is no access gives the pointer back.
; CHECK-LABEL: define {{.*}}@through_mask(
define void @through_mask(ptr %p) {
  %copy = call ptr @llvm.ptrmask.p0.i64(ptr %p, i64 -1)
  store i8 1, ptr %copy
  ret void
}

; It is written through as a lane of a vector.
; HAZARD: vector
; CHECK-LABEL: define {{.*}}@through_lane(
define void @through_lane(ptr %p) {
  %lanes = insertelement <2 x ptr> poison, ptr %p, i32 1
  %copy = extractelement <2 x ptr> %lanes, i32 1
  store i8 1, ptr %copy
  ret void
}

; The pointer is what is called, and no argument.
; HAZARD: indirect-call
; CHECK-LABEL: define {{.*}}@called(
define void @called(ptr %p, i1 %wanted) {
entry:
  br i1 %wanted, label %call, label %done

call:
  call void %p()
  ret void

done:
  ret void
}
