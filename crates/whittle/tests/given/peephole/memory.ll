@table = constant { i8, [2 x double], ptr } { i8 1, [2 x double] [double 0.5, double 1.5], ptr @text }
@text = constant [4 x i8] c"abcd"
@variable = global i8 3
@replaceable = weak constant i8 3

; CHECK-LABEL: @zero_offset(
; CHECK-NEXT: ret ptr %p
define ptr @zero_offset(ptr %p) {
  %r = getelementptr { i32, i32 }, ptr %p, i64 0, i32 0
  ret ptr %r
}

; CHECK-LABEL: @two_offsets(
; CHECK-NEXT: %r = getelementptr inbounds i8, ptr %p, i64 3
define ptr @two_offsets(ptr %p) {
  %q = getelementptr inbounds { i8, i8 }, ptr %p, i64 0, i32 1
  %r = getelementptr inbounds i16, ptr %q, i32 1
  ret ptr %r
}

; CHECK-LABEL: @out_and_back(
; CHECK-NEXT: %r = getelementptr i8, ptr %p, i64 4999
define ptr @out_and_back(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 5000
  %r = getelementptr inbounds i8, ptr %q, i64 -1
  ret ptr %r
}

; CHECK-LABEL: @into_array(
; CHECK-NEXT: %r = getelementptr inbounds i16, ptr %p, i64 %i
define ptr @into_array(ptr %p, i64 %i) {
  %r = getelementptr inbounds [8 x i16], ptr %p, i64 0, i64 %i
  ret ptr %r
}

; CHECK-LABEL: @next_element(
; CHECK-NEXT: sext i8 %i
; CHECK-NEXT: getelementptr i32, ptr %p
; CHECK-NEXT: %r = getelementptr i8, ptr {{.*}}, i64 4
define ptr @next_element(ptr %p, i8 %i) {
  %j = add nsw i8 %i, 1
  %k = sext i8 %j to i64
  %r = getelementptr inbounds i32, ptr %p, i64 %k
  ret ptr %r
}

; CHECK-LABEL: @index_may_wrap(
; CHECK-NEXT: %j = add
define ptr @index_may_wrap(ptr %p, i8 %i) {
  %j = add i8 %i, 1
  %k = sext i8 %j to i64
  %r = getelementptr i32, ptr %p, i64 %k
  ret ptr %r
}

; CHECK-LABEL: @element(
; CHECK-NEXT: ret double 1.5
define double @element() {
  %p = getelementptr i8, ptr @table, i64 16
  %r = load double, ptr %p
  ret double %r
}

; CHECK-LABEL: @through_pointer(
; CHECK-NEXT: ret i16 25185
define i16 @through_pointer() {
  %p = getelementptr i8, ptr @table, i64 24
  %q = load ptr, ptr %p
  %r = load i16, ptr %q, align 1
  ret i16 %r
}

; CHECK-LABEL: @may_differ(
; CHECK-NEXT: %a = load
; CHECK-NEXT: %b = load
; CHECK-NEXT: %c = load
define i8 @may_differ() {
  %a = load i8, ptr @variable
  %b = load i8, ptr @replaceable
  %c = load volatile i8, ptr @text
  %r = add i8 %a, %b
  ret i8 %r
}

; CHECK-LABEL: @copy_nothing(
; CHECK-NEXT: ret void
define void @copy_nothing(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 0, i1 false)
  ret void
}

; CHECK-LABEL: @copy_byte(
; CHECK-NEXT: load i8
; CHECK-NEXT: store i8
define void @copy_byte(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 1, i1 false)
  ret void
}

; CHECK-LABEL: @copy_constant(
; CHECK-NEXT: store i16 25185, ptr %p, align 1
define void @copy_constant(ptr %p) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @text, i64 2, i1 false)
  ret void
}

; CHECK-LABEL: @unaligned_read(
; CHECK: load i32, ptr %p, align 1
; CHECK-NOT: memcpy
define i32 @unaligned_read(ptr %p) {
  %slot = alloca i32
  call void @llvm.memcpy.p0.p0.i64(ptr %slot, ptr %p, i64 4, i1 false)
  %r = load i32, ptr %slot
  ret i32 %r
}

; CHECK-LABEL: @unaligned_write(
; CHECK: store float {{.*}}, ptr %p, align 1
define void @unaligned_write(ptr %p, float %x) {
  %slot = alloca float
  store float %x, ptr %slot
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %slot, i64 4, i1 false)
  ret void
}

; CHECK-LABEL: @partly_poison(
; CHECK: memcpy
define i8 @partly_poison() {
  %a = alloca i16
  %b = alloca i16
  store i16 poison, ptr %a
  store i8 7, ptr %a
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %a, i64 2, i1 false)
  %r = load i8, ptr %b
  ret i8 %r
}

; CHECK-LABEL: @copy_of_a_copy(
; CHECK: [[FROM:%.*]] = getelementptr i8, ptr %p, i64 4
; CHECK-NEXT: memmove.p0.p0.i64(ptr %q, ptr [[FROM]], i64 12
define void @copy_of_a_copy(ptr %p, ptr %q) {
  %a = alloca [16 x i8]
  %b = alloca [16 x i8]
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %p, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %a, i64 16, i1 false)
  %rest = getelementptr i8, ptr %b, i64 4
  call void @llvm.memcpy.p0.p0.i64(ptr %q, ptr %rest, i64 12, i1 false)
  ret void
}

; CHECK-LABEL: @original_changes(
; CHECK: (ptr %q, ptr %a,
define void @original_changes(ptr %p, ptr %q, ptr %r) {
  %a = alloca [16 x i8]
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %p, i64 16, i1 false)
  store i8 99, ptr %r
  call void @llvm.memcpy.p0.p0.i64(ptr %q, ptr %a, i64 16, i1 false)
  ret void
}

; CHECK-LABEL: @copy_changes(
; CHECK: (ptr %q, ptr %a,
define void @copy_changes(ptr %p, ptr %q) {
  %a = alloca [16 x i8]
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %p, i64 16, i1 false)
  store i8 99, ptr %a
  call void @llvm.memcpy.p0.p0.i64(ptr %q, ptr %a, i64 16, i1 false)
  ret void
}

; CHECK-LABEL: @fill(
; CHECK-NEXT: store i16 257
define void @fill(ptr %p) {
  call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 2, i1 false)
  ret void
}

; CHECK-LABEL: @volatile_fill(
; CHECK-NEXT: memset
define void @volatile_fill(ptr %p) {
  call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 2, i1 true)
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

@none = constant <{ [8 x i8], [8 x i8] }> <{ [8 x i8] zeroinitializer, [8 x i8] undef }>

; CHECK-LABEL: @rest_of_none(
; CHECK-NEXT: ret ptr null
define ptr @rest_of_none() {
  %r = load ptr, ptr getelementptr (i8, ptr @none, i64 8), align 1
  ret ptr %r
}

; CHECK-LABEL: @copy_outlives_its_source(
; CHECK: then:
; CHECK-NEXT: @llvm.mem{{.*}}(ptr %to, ptr %first,
; CHECK-NEXT: @llvm.lifetime.end.p0(ptr %first)
define void @copy_outlives_its_source(ptr %to, i24 %x, i1 %c) {
entry:
  %first = alloca i24
  %second = alloca i24
  call void @llvm.lifetime.start.p0(ptr %first)
  store i24 %x, ptr %first
  call void @llvm.memcpy.p0.p0.i64(ptr %second, ptr %first, i64 3, i1 false)
  call void @llvm.lifetime.end.p0(ptr %first)
  br i1 %c, label %then, label %else
then:
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %second, i64 3, i1 false)
  ret void
else:
  call void @llvm.lifetime.start.p0(ptr %first)
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %second, i64 3, i1 false)
  ret void
}
