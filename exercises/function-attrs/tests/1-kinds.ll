@level = global i8 0
@hidden = internal global [2 x i8] zeroinitializer
@nickname = alias i8, ptr @level

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

; It reads a field through its argument.
; CHECK-LABEL: define {{.*}}@second(
; CHECK-SAME: memory(argmem: read)
define i8 @second(ptr %p) {
  %at = getelementptr i8, ptr %p, i64 1
  %field = load i8, ptr %at
  ret i8 %field
}

; It reads and writes through its argument, and both count.
; CHECK-LABEL: define {{.*}}@bump(
; CHECK-SAME: memory(argmem: readwrite)
define void @bump(ptr %p) {
  %old = load i8, ptr %p
  %new = add i8 %old, 1
  store i8 %new, ptr %p
  ret void
}

; It reads a global variable, and writes nothing.
; CHECK-LABEL: define {{.*}}@get_level(
; CHECK-SAME: memory(read, argmem: none, inaccessiblemem: none)
define i8 @get_level() {
  %level = load i8, ptr @level
  ret i8 %level
}

; `memcpy` reads through one argument and writes through the other.
; CHECK-LABEL: define {{.*}}@copy(
; CHECK-SAME: memory(argmem: readwrite)
define void @copy(ptr %to, ptr %from) {
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %from, i64 4, i1 false)
  ret void
}

; Each access adds to what the others did, in whatever block it is.
; CHECK-LABEL: define {{.*}}@set_level(
; CHECK-SAME: memory(write, argmem: read, inaccessiblemem: none)
define void @set_level(ptr %p, i1 %wanted) {
entry:
  %new = load i8, ptr %p
  br i1 %wanted, label %set, label %done

set:
  store i8 %new, ptr @level
  br label %done

done:
  %again = load i8, ptr %p
  ret void
}

; A variable that no other file sees is memory all the same, and so is the middle of one.
; CHECK-LABEL: define {{.*}}@count(
; CHECK-SAME: memory(readwrite, argmem: none, inaccessiblemem: none)
define i8 @count() {
  %old = load i8, ptr getelementptr (i8, ptr @hidden, i64 1)
  %new = add i8 %old, 1
  store i8 %new, ptr getelementptr (i8, ptr @hidden, i64 1)
  ret i8 %old
}

; An alias is not among the module's variables, but names one.
; CHECK-LABEL: define {{.*}}@by_alias(
define void @by_alias() {
  store i8 1, ptr @nickname
  ret void
}
