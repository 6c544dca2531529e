declare void @anything()
declare void @borrow(ptr captures(none))
declare void @keep(ptr)

; Nobody else has the address of the slot: not the callee, and not memory.
; CHECK-LABEL: @private:
; CHECK: store %slot, call @anything: none
; CHECK: store %slot, store %loaded: never
define i32 @private(ptr %p) {
  %slot = alloca i32
  %loaded = load ptr, ptr %p
  store i32 1, ptr %slot
  call void @anything()
  store i32 2, ptr %loaded
  %x = load i32, ptr %slot
  ret i32 %x
}

; A callee that promises to keep no copy may use the slot only during its own call.
; CHECK-LABEL: @lent:
; CHECK: store %slot, call @anything: none
define void @lent() {
  %slot = alloca i32
  store i32 1, ptr %slot
  call void @borrow(ptr %slot)
  call void @anything()
  ret void
}

; The slot escapes, but only after the first call.
; CHECK-LABEL: @later:
; CHECK: store %slot, call @anything: none
define void @later() {
  %slot = alloca i32
  store i32 1, ptr %slot
  call void @anything()
  call void @keep(ptr %slot)
  ret void
}

declare void @by_value(ptr byval(i32))

; None of these uses is an escape.
; CHECK-LABEL: @harmless:
; CHECK: store %slot, call @anything: none
define i1 @harmless(i1 %c) {
entry:
  %slot = alloca i32
  call void @llvm.lifetime.start.p0(ptr %slot)
  call void @llvm.memset.p0.i64(ptr %slot, i8 0, i64 4, i1 false)
  call void @keep(ptr captures(none) %slot)
  call void @by_value(ptr byval(i32) %slot)
  %second = getelementptr i8, ptr %slot, i64 1
  %chosen = select i1 %c, ptr %slot, ptr %second
  %is_first = icmp eq ptr %chosen, %slot
  br label %next

next:
  %p = phi ptr [ %chosen, %entry ]
  %x = load i8, ptr %p
  store i8 %x, ptr %slot
  call void @anything()
  ret i1 %is_first
}

; No other thread can reach the slot. But an atomic access still reads or writes what it names.
; HAZARD: atomic
; CHECK-LABEL: @named:
; CHECK-DAG: store %slot, load %slot: read
; CHECK-DAG: store %slot, store %slot: {{(read)?write}}
define i8 @named() {
  %slot = alloca i8
  store i8 1, ptr %slot
  %x = load atomic i8, ptr %slot acquire, align 1
  store atomic i8 2, ptr %slot release, align 1
  ret i8 %x
}
