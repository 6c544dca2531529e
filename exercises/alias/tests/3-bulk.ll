; A `memcpy` reads one range and writes another, and touches nothing else.
; CHECK-LABEL: @copy:
; CHECK-DAG: store %p, memcpy: write
; CHECK-DAG: store %middle, memcpy: {{read$}}
; CHECK-DAG: store %end, memcpy: none
define void @copy(ptr %p) {
  %middle = getelementptr i8, ptr %p, i64 8
  %end = getelementptr i8, ptr %p, i64 16
  store i8 1, ptr %p
  store i8 2, ptr %middle
  store i8 3, ptr %end
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %middle, i64 8, i1 false)
  ret void
}

; Nobody knows how far this `memset` goes, or whether it is at `%q` too.
; CHECK-LABEL: @fill:
define void @fill(ptr %p, ptr %q, i4 %n) {
  %far = getelementptr i8, ptr %p, i64 8
  %length = zext i4 %n to i64
  store i8 1, ptr %far
  store i8 2, ptr %q
  call void @llvm.memset.p0.i64(ptr %p, i8 9, i64 %length, i1 false)
  ret void
}

@buffer = global [4 x i8] c"abcd"
@other = global i8 0

; One instruction can both read and write a byte, volatile or not. Other objects are left alone.
; HAZARD: volatile
; CHECK-LABEL: @shift:
; CHECK-DAG: store %second, memmove: readwrite
; CHECK-DAG: store @other, memset: none
; CHECK-DAG: store @other, memmove: none
define void @shift() {
  %second = getelementptr i8, ptr @buffer, i64 1
  store i8 1, ptr %second
  store i8 2, ptr @other
  call void @llvm.memmove.p0.p0.i64(ptr @buffer, ptr %second, i64 2, i1 false)
  call void @llvm.memset.p0.i64(ptr @buffer, i8 0, i64 4, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %second, ptr @other, i64 1, i1 true)
  ret void
}

; To end a slot counts as a write, and `llvm.stackrestore` ends slots that it does not name.
; HAZARD: late-alloca
; CHECK-LABEL: @ends:
; CHECK-DAG: store %late, stackrestore: {{(read)?write}}
; CHECK-DAG: store %early, lifetime.end: {{(read)?write}}
define void @ends() {
entry:
  %early = alloca i8
  call void @llvm.lifetime.start.p0(ptr %early)
  %top = call ptr @llvm.stacksave.p0()
  br label %scope

scope:
  %late = alloca i8
  store i8 1, ptr %early
  store i8 2, ptr %late
  call void @llvm.stackrestore.p0(ptr %top)
  call void @llvm.lifetime.end.p0(ptr %early)
  ret void
}

; At each of these, another thread may read and write the variable.
; HAZARD: atomic
; CHECK-LABEL: @threads:
; CHECK-DAG: store @buffer, load @other: readwrite
; CHECK-DAG: store @buffer, store @other: readwrite
; CHECK-DAG: store @buffer, fence: readwrite
define void @threads() {
  store i8 1, ptr @buffer
  %seen = load atomic i8, ptr @other seq_cst, align 1
  store atomic i8 1, ptr @other seq_cst, align 1
  fence seq_cst
  ret void
}
