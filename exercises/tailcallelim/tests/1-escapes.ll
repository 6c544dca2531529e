@shared = internal global ptr null

define internal i8 @read(ptr %p) {
  %value = load i8, ptr %p, align 1
  ret i8 %value
}

define internal i8 @read_shared() {
  %p = load ptr, ptr @shared, align 8
  %value = load i8, ptr %p, align 1
  ret i8 %value
}

; The callee is handed an address inside the slot.
define i8 @passed(i8 %x) {
  %array = alloca [2 x i8], align 1
  %second = getelementptr i8, ptr %array, i64 1
  store i8 %x, ptr %second, align 1
  %value = call i8 @read(ptr %second)
  ret i8 %value
}

; This callee takes no argument, but finds the address in a variable.
; HAZARD: escape
define i8 @stored(i8 %x) {
  %slot = alloca i8, align 1
  store i8 %x, ptr %slot, align 1
  store ptr %slot, ptr @shared, align 8
  %value = call i8 @read_shared()
  ret i8 %value
}

; The address goes through a `select`. The first slot, and the second slot's first use, are
; harmless.
; HAZARD: escape
define i8 @selected(i8 %x, i1 %which, ptr %other) {
  %idle = alloca i8, align 1
  %slot = alloca i8, align 1
  %last = alloca i8, align 1
  store i8 %x, ptr %slot, align 1
  %either = select i1 %which, ptr %slot, ptr %other
  %value = call i8 @read(ptr %either)
  store i8 0, ptr %slot, align 1
  ret i8 %value
}

; It goes through a phi, from a slot that is not in the entry.
; HAZARD: escape, late-alloca
define i8 @merged(i8 %x, i1 %which, ptr %other) {
entry:
  br i1 %which, label %own, label %join

own:
  %slot = alloca i8, align 1
  store i8 %x, ptr %slot, align 1
  br label %join

join:
  %either = phi ptr [ %slot, %own ], [ %other, %entry ]
  %value = call i8 @read(ptr %either)
  ret i8 %value
}

; It goes through a struct.
; HAZARD: escape, aggregate
define i8 @wrapped(i8 %x) {
  %slot = alloca i8, align 1
  store i8 %x, ptr %slot, align 1
  %box = insertvalue { ptr } poison, ptr %slot, 0
  store { ptr } %box, ptr @shared, align 8
  %value = call i8 @read_shared()
  ret i8 %value
}

; It goes through a vector of pointers.
; HAZARD: escape, vector
define i8 @in_a_lane(i8 %x) {
  %slot = alloca i8, align 1
  store i8 %x, ptr %slot, align 1
  %lanes = getelementptr i8, ptr %slot, <2 x i64> zeroinitializer
  %copy = extractelement <2 x ptr> %lanes, i32 1
  %value = call i8 @read(ptr %copy)
  ret i8 %value
}

; It is stored in another slot, and loaded again.
; HAZARD: escape
define i8 @spilled(i8 %x) {
  %slot = alloca i8, align 1
  %holder = alloca ptr, align 8
  store i8 %x, ptr %slot, align 1
  %inside = getelementptr i8, ptr %slot, i64 0
  store ptr %inside, ptr %holder, align 8
  %copy = load ptr, ptr %holder, align 8
  %value = call i8 @read(ptr %copy)
  ret i8 %value
}

; It goes through an intrinsic that gives a pointer back.
; HAZARD: escape
define i8 @masked(i8 %x) {
  %slot = alloca i8, align 4
  store i8 %x, ptr %slot, align 4
  %same = call ptr @llvm.ptrmask.p0.i64(ptr %slot, i64 -4)
  %value = call i8 @read(ptr %same)
  ret i8 %value
}

define internal void @fill(ptr sret(i8) captures(none) %result) {
  store i8 7, ptr %result, align 1
  ret void
}

; The callee keeps no copy of the address, but uses the slot all the same.
; HAZARD: sret
define i8 @filled() {
  %slot = alloca i8, align 1
  call void @fill(ptr sret(i8) captures(none) %slot)
  %value = load i8, ptr %slot, align 1
  ret i8 %value
}

declare void @take(i64)

; It is turned into a number, from which the callee can make it again.
; HAZARD: escape
; CHECK-LABEL: define {{.*}}@as_number(
; CHECK-NOT: tail call
define void @as_number() {
  %slot = alloca i8, align 1
  %number = ptrtoint ptr %slot to i64
  call void @take(i64 %number)
  ret void
}

; A `byval` parameter is memory of this frame too, though no `alloca` shows it.
; HAZARD: byval
; CHECK-LABEL: define {{.*}}@own_copy(
; CHECK-NOT: tail call
define i8 @own_copy(i8 %unused, ptr byval(i8) %copy) {
  %value = call i8 @read(ptr %copy)
  ret i8 %value
}

@place = global [200 x i8] zeroinitializer, align 16

declare i32 @_setjmp(ptr) returns_twice
declare void @work()

; `longjmp` may come back to this frame, so no callee may take it over.
; HAZARD: returns-twice
; CHECK-LABEL: define {{.*}}@protected(
; CHECK-NOT: tail call
define void @protected(i1 %careful) {
entry:
  br i1 %careful, label %guard, label %done

guard:
  %again = call i32 @_setjmp(ptr @place)
  call void @work()
  ret void

done:
  ret void
}
