declare void @anything()

; %q may be %p.
define i32 @store_between(ptr %p, ptr %q) {
  %before = load i32, ptr %p
  store i32 7, ptr %q
  %after = load i32, ptr %p
  %change = sub i32 %after, %before
  ret i32 %change
}

; A call may write to whatever the caller's caller can reach.
define i32 @call_between(ptr %p) {
  %before = load i32, ptr %p
  call void @anything()
  %after = load i32, ptr %p
  %change = sub i32 %after, %before
  ret i32 %change
}

; Each volatile load must happen.
; HAZARD: volatile
define i32 @device(ptr %p) {
  %before = load volatile i32, ptr %p
  %after = load volatile i32, ptr %p
  %change = sub i32 %after, %before
  ret i32 %change
}

; Even if the value seems to be known from a plain access.
; HAZARD: volatile
; CHECK-LABEL: @device_after_store(
define i32 @device_after_store(ptr %p) {
  store i32 7, ptr %p
  %after = load volatile i32, ptr %p
  ret i32 %after
}

; Each atomic load must happen too: another thread may have stored in between.
; HAZARD: atomic
; CHECK-LABEL: @polled(
; CHECK-COUNT-2: load atomic
define i32 @polled(ptr %p) {
  %before = load atomic i32, ptr %p acquire, align 4
  %after = load atomic i32, ptr %p acquire, align 4
  %change = sub i32 %after, %before
  ret i32 %change
}

; After an acquiring load or a fence, what another thread wrote to %p may show.
; HAZARD: atomic
; CHECK-LABEL: @acquired(
; CHECK-COUNT-3: load i32, ptr %p
define i32 @acquired(ptr %p, ptr %flag) {
  %first = load i32, ptr %p
  %ready = load atomic i8, ptr %flag acquire, align 1
  %second = load i32, ptr %p
  fence acquire
  %third = load i32, ptr %p
  %sum = add i32 %first, %second
  %all = add i32 %sum, %third
  ret i32 %all
}

; A store that is volatile or atomic still writes.
; HAZARD: volatile, atomic
; CHECK-LABEL: @special_stores(
define i32 @special_stores(ptr %p, ptr %q) {
  %first = load i32, ptr %p
  store volatile i32 7, ptr %q
  %second = load i32, ptr %p
  store atomic i32 9, ptr %q monotonic, align 4
  %third = load i32, ptr %p
  %sum = add i32 %first, %second
  %all = add i32 %sum, %third
  ret i32 %all
}

; So does an intrinsic such as `llvm.memset`.
; CHECK-LABEL: @cleared(
define i32 @cleared(ptr %p) {
  store i32 7, ptr %p
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 4, i1 false)
  %after = load i32, ptr %p
  ret i32 %after
}

; A store of another type, at another address, changes a part of what was stored.
; HAZARD: offset
; CHECK-LABEL: @one_byte(
define i32 @one_byte(ptr %p) {
  store i32 7, ptr %p
  %second = getelementptr i8, ptr %p, i64 1
  store i8 1, ptr %second
  %after = load i32, ptr %p
  ret i32 %after
}

declare void @make(ptr sret(i32)) memory(argmem: write) willreturn nounwind

; A stack slot can be written by a call, and under another name.
; HAZARD: sret, escape
; CHECK-LABEL: @slot(
define i32 @slot(i1 %which, ptr %p) {
  %slot = alloca i32
  store i32 1, ptr %slot
  call void @make(ptr sret(i32) %slot)
  %made = load i32, ptr %slot
  %either = select i1 %which, ptr %slot, ptr %p
  store i32 2, ptr %either
  %last = load i32, ptr %slot
  %sum = add i32 %made, %last
  ret i32 %sum
}
