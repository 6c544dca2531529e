; BEYOND-LLVM: LLVM leaves `memory` as it was.

@level = global i8 0

; What is reached through the loaded pointer is now reached through an argument, and `memory` must
; allow that.
; CHECK-LABEL: define {{.*}}@clear_target(
; CHECK-NOT: {{argmem: (none|read[,)])}}
define internal void @clear_target(ptr %handle) memory(readwrite, argmem: read) {
  %size = load i8, ptr %handle
  %at = getelementptr i8, ptr %handle, i64 8
  %target = load ptr, ptr %at
  store i8 %size, ptr %target
  ret void
}

; The call repeats the promise.
; CHECK-LABEL: define {{.*}}@clears(
; CHECK-NOT: {{argmem: (none|read[,)])}}
define void @clears() {
  %handle = alloca { i8, ptr }
  store { i8, ptr } { i8 3, ptr @level }, ptr %handle
  call void @clear_target(ptr %handle) memory(readwrite, argmem: read)
  ret void
}

; What was allowed through the other argument still is.
; CHECK-LABEL: define {{.*}}@fetch(
define internal void @fetch(ptr %handle, ptr %to) memory(read, argmem: readwrite) {
  %target = load ptr, ptr %handle
  %value = load i8, ptr %target
  store i8 %value, ptr %to
  ret void
}

; CHECK-LABEL: define {{.*}}@fetches(
define void @fetches(ptr %to) {
  %handle = alloca ptr
  store ptr @level, ptr %handle
  call void @fetch(ptr %handle, ptr %to)
  ret void
}

; Here the pointer is the only part.
; CHECK-LABEL: define {{.*}}@reset(
; CHECK-NOT: {{argmem: (none|read[,)])}}
define internal void @reset(ptr %handle) memory(readwrite, argmem: read) {
  %target = load ptr, ptr %handle
  store i8 0, ptr %target
  ret void
}

; CHECK-LABEL: define {{.*}}@resets(
define void @resets() {
  %handle = alloca ptr
  store ptr @level, ptr %handle
  call void @reset(ptr %handle)
  ret void
}
