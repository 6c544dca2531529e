@count = global i32 0

define internal i32 @peek() memory(read) {
  %n = load i32, ptr @count
  ret i32 %n
}

define internal void @copy(ptr writeonly %to, ptr readonly %from) memory(argmem: readwrite) {
  %n = load i32, ptr %from
  store i32 %n, ptr %to
  ret void
}

define internal void @tick() {
  store i32 7, ptr @count
  ret void
}

; A call does no more than its attributes allow. Without any, it may do all.
; CHECK-LABEL: @attributes:
; CHECK: store @count, call @peek: {{read$}}
; CHECK: store @count, call @copy: none
define i32 @attributes(ptr noalias %a, ptr noalias %b) {
  store i32 1, ptr @count
  %n = call i32 @peek()
  call void @copy(ptr %a, ptr %b)
  call void @tick()
  ret i32 %n
}

; Each argument has an effect of its own, anywhere in the object that it points into.
; CHECK-LABEL: @arguments:
; CHECK-DAG: store %to, call @copy: write
; CHECK-DAG: store %from, call @copy: {{read$}}
define void @arguments(ptr noalias %to, ptr noalias %from) {
  store i32 1, ptr %to
  store i32 2, ptr %from
  call void @copy(ptr %to, ptr %from)
  ret void
}

define internal void @bump(i64 %back, ptr captures(none) %p) memory(argmem: readwrite) {
  %at = getelementptr i32, ptr %p, i64 %back
  %old = load i32, ptr %at
  %new = add i32 %old, 1
  store i32 %new, ptr %at
  ret void
}

; A callee may also go backward from its argument. A number gives it nothing to reach.
; HAZARD: offset
; CHECK-LABEL: @backward:
; CHECK-DAG: store %array, call @bump: readwrite
; CHECK-DAG: store @count, call @bump: none
define void @backward() {
  %array = alloca [2 x i32]
  %second = getelementptr i32, ptr %array, i64 1
  store i32 1, ptr %array
  store i32 2, ptr @count
  call void @bump(i64 -1, ptr %second)
  ret void
}

define internal void @advance(ptr %to) memory(read, argmem: write) {
  %old = load i32, ptr @count
  %new = add i32 %old, 1
  store i32 %new, ptr %to
  ret void
}

define internal void @reset(ptr readonly %from) memory(write, argmem: read) {
  %old = load i32, ptr %from
  store i32 0, ptr @count
  ret void
}

; Effects add up: those of two arguments, and the named with the unnamed.
; CHECK-LABEL: @joined:
; CHECK-DAG: store @count, call @copy: readwrite
; CHECK-DAG: store @count, call @advance: readwrite
; CHECK-DAG: store @count, call @reset: readwrite
define void @joined() {
  store i32 1, ptr @count
  call void @copy(ptr @count, ptr @count)
  call void @advance(ptr @count)
  call void @reset(ptr @count)
  ret void
}

declare void @by_value(ptr byval(i32)) memory(none)

; It is the call that reads a `byval` argument, to copy it, whatever the callee does.
; HAZARD: byval
; CHECK-LABEL: @copied:
; CHECK: store @count, call @by_value: read
define void @copied() {
  store i32 1, ptr @count
  call void @by_value(ptr byval(i32) @count)
  ret void
}

@hidden = internal global i32 0

define internal void @hide() {
  store i32 7, ptr @hidden
  ret void
}

; A call through a pointer may do anything, even to an internal variable.
; HAZARD: indirect-call
; CHECK-LABEL: @either:
define void @either(i1 %which) {
  %callee = select i1 %which, ptr @tick, ptr @hide
  store i32 1, ptr @hidden
  call void %callee()
  ret void
}
