@kept = global ptr null

declare i8 @hash(i8) nounwind willreturn memory(none)
declare void @tick() memory(inaccessiblemem: readwrite)
declare void @unknown()
declare void @survey() memory(read)
declare void @reset() memory(write)
declare void @poke() memory(readwrite, argmem: none)
declare void @scatter(<2 x ptr>) memory(argmem: write)

; A declaration's attributes are believed.
; CHECK-LABEL: define {{.*}}@hash_twice(
; CHECK-SAME: memory(none)
define i8 @hash_twice(i8 %x) {
  %once = call i8 @hash(i8 %x)
  %twice = call i8 @hash(i8 %once)
  ret i8 %twice
}

; Memory that only other files can reach counts too.
; CHECK-LABEL: define {{.*}}@ticks(
; CHECK-SAME: memory(inaccessiblemem: readwrite)
define void @ticks() {
  call void @tick()
  ret void
}

; A declaration without attributes may do anything.
; CHECK-LABEL: define {{.*}}@calls_out(
; CHECK-NOT: memory(
define void @calls_out() {
  call void @unknown()
  ret void
}

; The callee has no arguments, but may find a copy of this function's.
; HAZARD: escape
; CHECK-LABEL: define {{.*}}@leaves_copy(
; CHECK-NOT: {{argmem: (none|read[,)]|write)}}
define void @leaves_copy(ptr %p) {
  store ptr %p, ptr @kept
  call void @poke()
  ret void
}

; An argument may be a vector of pointers.
; HAZARD: vector
; CHECK-LABEL: define {{.*}}@in_lanes(
; CHECK-NOT: {{memory\(none|argmem: none}}
define void @in_lanes(ptr %p) {
  %lanes = getelementptr i8, ptr %p, <2 x i64> <i64 0, i64 1>
  call void @scatter(<2 x ptr> %lanes)
  ret void
}

; The call says more than the declaration does. What `@tick` did still counts after it.
; CHECK-LABEL: define {{.*}}@said_at_call(
; CHECK-SAME: memory(inaccessiblemem: readwrite)
define void @said_at_call() {
  call void @tick()
  call void @unknown() memory(none)
  ret void
}

; The callee may read anything, and still the store after it adds something.
; CHECK-LABEL: define {{.*}}@reads_then_writes(
define void @reads_then_writes() {
  call void @survey()
  store ptr null, ptr @kept
  ret void
}

; The same, the other way round.
; CHECK-LABEL: define {{.*}}@writes_then_reads(
; CHECK-NOT: memory(write)
define ptr @writes_then_reads() {
  call void @reset()
  %p = load ptr, ptr @kept
  ret ptr %p
}
