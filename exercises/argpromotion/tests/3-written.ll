@level = global i8 0

; `%q` may be `%p`.
define internal i8 @after_store(ptr %p, ptr %q) {
  store i8 1, ptr %q
  %value = load i8, ptr %p
  ret i8 %value
}

define i8 @calls_after_store(ptr %p, ptr %q) {
  %value = call i8 @after_store(ptr %p, ptr %q)
  ret i8 %value
}

define void @raise() nounwind willreturn {
  store i8 9, ptr @level
  ret void
}

; The write is inside a call, between two loads.
define internal i8 @around_call(ptr %p) {
  %old = load i8, ptr %p
  call void @raise()
  %new = load i8, ptr %p
  %change = sub i8 %new, %old
  ret i8 %change
}

define i8 @calls_around_call() {
  %change = call i8 @around_call(ptr @level)
  ret i8 %change
}

; The write is on one of three paths to the second load.
define internal i8 @on_one_path(ptr %p, i2 %way) {
entry:
  %old = load i8, ptr %p
  switch i2 %way, label %left [
    i2 1, label %middle
    i2 2, label %right
  ]

left:
  br label %join

middle:
  store i8 9, ptr @level
  br label %join

right:
  br label %join

join:
  br label %last

last:
  %new = load i8, ptr %p
  %change = sub i8 %new, %old
  ret i8 %change
}

define i8 @calls_on_one_path(i2 %way) {
  %result = call i8 @on_one_path(ptr @level, i2 %way)
  ret i8 %result
}

; Of three parts, only the middle one is loaded after the write.
define internal i8 @one_part(ptr %p, ptr %q) {
  %second = getelementptr i8, ptr %p, i64 1
  %third = getelementptr i8, ptr %p, i64 2
  %a = load i8, ptr %p
  %c = load i8, ptr %third
  store i8 1, ptr %q
  %b = load i8, ptr %second
  %ab = sub i8 %a, %b
  %abc = xor i8 %ab, %c
  ret i8 %abc
}

define i8 @calls_one_part(ptr %p) {
  %second = getelementptr i8, ptr %p, i64 1
  %result = call i8 @one_part(ptr %p, ptr %second)
  ret i8 %result
}

; An intrinsic writes, and hits only the second half of what is loaded.
; HAZARD: offset
define internal i16 @half_cleared(ptr %p, ptr %q) {
  call void @llvm.memset.p0.i64(ptr %q, i8 0, i64 1, i1 false)
  %value = load i16, ptr %p, align 1
  ret i16 %value
}

define i16 @calls_half_cleared(ptr %p) {
  %second = getelementptr i8, ptr %p, i64 1
  %result = call i16 @half_cleared(ptr %p, ptr %second)
  ret i16 %result
}

; `readonly` says that nothing is written through `%p`, and not that its memory stays the same.
define internal i8 @only_reads(ptr readonly %p) {
  store i8 9, ptr @level
  %value = load i8, ptr %p
  ret i8 %value
}

define i8 @calls_only_reads() {
  %result = call i8 @only_reads(ptr @level)
  ret i8 %result
}

; After the fence, what another thread has written may show.
; HAZARD: atomic
; CHECK-LABEL: define {{.*}}@after_fence(
; CHECK: load
define internal i8 @after_fence(ptr %p) {
  fence acquire
  %value = load i8, ptr %p
  ret i8 %value
}

; CHECK-LABEL: define {{.*}}@calls_after_fence(
define i8 @calls_after_fence(ptr %p) {
  %result = call i8 @after_fence(ptr %p)
  ret i8 %result
}
