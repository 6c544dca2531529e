declare void @use(ptr)

; The slot goes when the function returns, even though its address has escaped.
; CHECK-LABEL: @last_words(
; CHECK: call void @use
; CHECK-NOT: {{store|call void @llvm.memset}}
; CHECK-LABEL: @own_copy(
define void @last_words() {
  %buffer = alloca [4 x i32]
  %second = getelementptr i32, ptr %buffer, i64 1
  store i32 1, ptr %second
  call void @use(ptr %buffer)
  call void @llvm.memset.p0.i64(ptr %buffer, i8 0, i64 16, i1 false)
  store i32 2, ptr %second
  ret void
}

; A `byval` parameter is the function's own copy. Any other is the caller's memory.
; HAZARD: byval
; CHECK-NOT: store i32 1
define void @own_copy(ptr byval(i32) %mine, ptr noalias %theirs) {
  store i32 1, ptr %mine
  store i32 2, ptr %theirs
  ret void
}

@kept = internal global i8 0
@other = global i8 0

declare noalias ptr @malloc(i64)

; All of these outlive the function: a result, a block, and an internal variable.
; HAZARD: sret
; CHECK-LABEL: @live_on(
define void @live_on(ptr sret(ptr) %result) {
  %block = call ptr @malloc(i64 1)
  %old = load i8, ptr @kept
  store i8 %old, ptr %block
  store i8 7, ptr @kept
  store ptr %block, ptr %result
  ret void
}

; Each pointer may be to the slot, but need not be.
; HAZARD: escape
; CHECK-LABEL: @perhaps_slot(
define void @perhaps_slot(i1 %c, i1 %d) {
entry:
  %slot = alloca i8
  %chosen = select i1 %c, ptr %slot, ptr @other
  br i1 %d, label %direct, label %indirect

direct:
  store i8 1, ptr %chosen
  ret void

indirect:
  %box = alloca ptr
  store ptr %chosen, ptr %box
  %loaded = load ptr, ptr %box
  store i8 2, ptr %loaded
  ret void
}

; The same with a phi.
; HAZARD: escape
; CHECK-LABEL: @joined(
define void @joined(i1 %c) {
entry:
  %slot = alloca i8
  br i1 %c, label %then, label %join

then:
  br label %join

join:
  %p = phi ptr [ %slot, %entry ], [ @other, %then ]
  store i8 1, ptr %p
  ret void
}

declare void @tick()

; The call may not come back, and then nobody sees the slot. But it may come back.
; HAZARD: no-return
; CHECK-LABEL: @after_call(
define i8 @after_call() {
  %slot = alloca i8
  store i8 1, ptr %slot
  call void @tick()
  %back = load i8, ptr %slot
  ret i8 %back
}

; That call cannot read the slot, and takes it along if it leaves. So it does not keep the store.
; CHECK-LABEL: @before_call(
; CHECK-NOT: store
define void @before_call() {
  %slot = alloca i8
  store i8 1, ptr %slot
  call void @tick()
  ret void
}

declare void @by_value(ptr byval(i8))

; No load reads these slots. But a call copies the one, and finds the other's address in memory.
; HAZARD: byval, escape
; CHECK-LABEL: @read_by_calls(
define void @read_by_calls() {
  %copied = alloca i8
  %known = alloca i8
  %box = alloca ptr
  store i8 1, ptr %copied
  call void @by_value(ptr byval(i8) %copied)
  store ptr %known, ptr %box
  store i8 2, ptr %known
  call void @use(ptr %box)
  ret void
}
