@state = global i32 0

declare i32 @peek() memory(read) nounwind willreturn

; `%q` may be `%p`.
define i32 @other_pointer(ptr %p, ptr %q) {
  store i32 1, ptr %p
  %x = load i32, ptr %q
  store i32 2, ptr %p
  ret i32 %x
}

; A callee may read a global.
define i32 @callee() {
  store i32 1, ptr @state
  %x = call i32 @peek()
  store i32 2, ptr @state
  ret i32 %x
}

; The `memmove` covers the store, but reads it first.
define void @shift(ptr %p) {
  %second = getelementptr i8, ptr %p, i64 1
  store i8 7, ptr %second
  call void @llvm.memmove.p0.p0.i64(ptr %p, ptr %second, i64 4, i1 false)
  ret void
}

@copy = global i32 0

; Only the last byte is read, and by a `memcpy`.
; HAZARD: offset
define void @last_byte() {
  %last = getelementptr i8, ptr @state, i64 3
  store i32 -1, ptr @state
  call void @llvm.memcpy.p0.p0.i64(ptr @copy, ptr %last, i64 1, i1 false)
  store i32 2, ptr @state
  ret void
}

; The second field is read as a part of its struct.
; HAZARD: aggregate
define { i8, i16 } @whole() {
  %field = getelementptr i8, ptr @state, i64 2
  store i16 1, ptr %field
  %both = load { i8, i16 }, ptr @state
  store i16 2, ptr %field
  ret { i8, i16 } %both
}

declare void @may_throw() memory(inaccessiblemem: readwrite) willreturn

; The callee cannot look. But if it throws, the caller can.
; HAZARD: unwind
define void @thrown() {
  store i32 1, ptr @state
  call void @may_throw()
  store i32 2, ptr @state
  ret void
}


define linkonce_odr i32 @quiet() nounwind willreturn {
  ret i32 0
}

define weak i32 @default() nounwind willreturn {
  ret i32 0
}

; No call here can be seen into: the first has two callees, and the linker may pick other bodies for
; the rest.
; HAZARD: indirect-call, odr, weak
define i32 @unseen(i1 %c) {
  %callee = select i1 %c, ptr @peek, ptr @quiet
  store i32 1, ptr @state
  %x = call i32 %callee() nounwind willreturn
  store i32 2, ptr @state
  %y = call i32 @quiet()
  store i32 3, ptr @state
  %z = call i32 @default()
  store i32 4, ptr @state
  ret i32 %x
}

; Another thread may read `@state` after the atomic store, and again after the fence.
; HAZARD: atomic
; CHECK-LABEL: @published(
; CHECK: store i32 1, ptr @state
; CHECK: store i32 2, ptr @state
define void @published() {
  store i32 1, ptr @state
  store atomic i32 1, ptr @copy release, align 4
  store i32 2, ptr @state
  fence seq_cst
  store i32 3, ptr @state
  ret void
}

declare void @check() memory(none) willreturn
declare void @may_jump() memory(inaccessiblemem: readwrite) nounwind

; `@may_jump` can neither look nor throw, but it may leave by `longjmp`.
; HAZARD: no-return
; CHECK-LABEL: @cut_short(
define void @cut_short() {
entry:
  call void @check()
  store i32 1, ptr @state
  call void @may_jump()
  br label %done

done:
  store i32 2, ptr @state
  ret void
}
