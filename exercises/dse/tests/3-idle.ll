; This stores back what it has just loaded.
; CHECK-LABEL: @put_back(
; CHECK-NOT: store {{.*}}, ptr %p
; CHECK-LABEL: @said_before(
define void @put_back(ptr %p, ptr noalias %log) {
  %x = load i32, ptr %p
  store i32 %x, ptr %log
  store i32 %x, ptr %p
  ret void
}

; The load needs the first store, and then the second changes nothing.
; CHECK: store
; CHECK-NOT: store
define i32 @said_before(ptr %p, ptr %q) {
  store i32 1, ptr %p
  %x = load i32, ptr %q
  store i32 1, ptr %p
  ret i32 %x
}

@state = global i8 0

; The load may be in another block, so long as every path comes to it.
; CHECK-LABEL: @both_paths(
; CHECK: load
; CHECK-NOT: store
; CHECK: ret i8
define i8 @both_paths(i1 %c) {
entry:
  %x = load i8, ptr @state
  br i1 %c, label %then, label %join

then:
  br label %join

join:
  store i8 %x, ptr @state
  ret i8 %x
}
