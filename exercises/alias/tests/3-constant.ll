@primes = constant [2 x i32] [i32 2, i32 3]

declare void @anything()

; No call can change a constant.
; CHECK-LABEL: @steady:
; CHECK: load %p, call @anything: {{(read|none)$}}
define i32 @steady(i1 %second) {
  %i = zext i1 %second to i64
  %p = getelementptr i32, ptr @primes, i64 %i
  %x = load i32, ptr %p
  call void @anything()
  ret i32 %x
}

@level = global i32 0

declare void @overwrite() memory(write)

; Nor can a call that only writes.
; CHECK-LABEL: @written:
; CHECK: load @primes, call @overwrite: {{(read|none)$}}
define void @written() {
  %x = load i32, ptr @primes
  call void @overwrite()
  ret void
}

define internal void @raise() {
  store i32 9, ptr @level
  ret void
}

; A location is constant only if all its objects are.
; CHECK-LABEL: @perhaps:
define void @perhaps(i1 %which) {
  %p = select i1 %which, ptr @primes, ptr @level
  %x = load i32, ptr %p
  call void @raise()
  ret void
}

; `readonly` speaks of one pointer, and others may write there. `noalias` forbids no write at all.
; CHECK-LABEL: @parameters:
; CHECK-DAG: load %in, call @anything: readwrite
; CHECK-DAG: store %out, memset: {{(read)?write}}
define void @parameters(ptr readonly %in, ptr noalias writeonly %out) {
  %x = load i8, ptr %in
  call void @anything()
  store i8 %x, ptr %out
  call void @llvm.memset.p0.i64(ptr %out, i8 9, i64 1, i1 false)
  ret void
}
