@word = private constant [4 x i8] c"abc\00"
@letter = private constant [3 x i8] c"%c\00"
@primes = private constant [3 x i32] [i32 2, i32 3, i32 5], align 4
@total = global i32 0

; CHECK: declare noalias ptr @malloc(i64) {{.*}}"errno-only"
declare ptr @malloc(i64)
declare void @free(ptr)
declare ptr @_Znwm(i64) nobuiltin
declare void @_ZdlPv(ptr) nobuiltin
; CHECK: declare i32 @memcmp(ptr readonly captures(none), {{.*}}memory(argmem: read)
declare i32 @memcmp(ptr, ptr, i64)
declare i64 @strlen(ptr)
declare i32 @strcmp(ptr, ptr)
declare ptr @strchr(ptr, i32)
declare ptr @strcpy(ptr, ptr)
declare i32 @printf(ptr, ...)
declare double @sqrt(double)
declare double @log(double)
declare double @pow(double, double)
; CHECK: declare i64 @cos(i64){{$}}
declare i64 @cos(i64)

; CHECK-LABEL: @on_constants(
; CHECK-NEXT: ret i64 1
define i64 @on_constants() {
  %length = call i64 @strlen(ptr getelementptr (i8, ptr @word, i64 1))
  %order = call i32 @strcmp(ptr @letter, ptr @word)
  %is_less = icmp slt i32 %order, 0
  %less = sext i1 %is_less to i64
  %r = add i64 %length, %less
  ret i64 %r
}

; CHECK-LABEL: @own_library(
; CHECK-NEXT: @strlen
define i64 @own_library() "no-builtins" {
  %length = call i64 @strlen(ptr @word)
  ret i64 %length
}

; CHECK-LABEL: @copied(
; CHECK-NEXT: store i32 6513249, ptr @total
define ptr @copied() {
  %r = call ptr @strcpy(ptr @total, ptr @word)
  ret ptr %r
}

; CHECK-LABEL: @same_bytes(
; CHECK-NOT: call
; CHECK: ret
define i1 @same_bytes(i24 noundef %x) {
  %slot = alloca i24
  %y = xor i24 %x, 6513249
  store i24 %y, ptr %slot
  %order = call i32 @memcmp(ptr %slot, ptr @word, i64 3)
  %r = icmp eq i32 %order, 0
  ret i1 %r
}

; CHECK-LABEL: @in_order(
; CHECK: @memcmp
define i1 @in_order() {
  %order = call i32 @memcmp(ptr @total, ptr @word, i64 2)
  %r = icmp slt i32 %order, 0
  ret i1 %r
}

; CHECK-LABEL: @among(
; CHECK-NOT: call
; CHECK: ret
define i1 @among(i9 noundef %x) {
  %wide = zext i9 %x to i32
  %place = call ptr @strchr(ptr @word, i32 %wide)
  %r = icmp ne ptr %place, null
  ret i1 %r
}

; CHECK-LABEL: @prints(
; CHECK-NEXT: @putchar(i32 65)
; CHECK-NEXT: @printf
define i32 @prints() {
  call i32 (ptr, ...) @printf(ptr @letter, i32 65)
  %count = call i32 (ptr, ...) @printf(ptr @letter, i32 66)
  ret i32 %count
}

; The logarithm of a negative number sets `errno`.
; CHECK-LABEL: @mathematics(
; CHECK-NEXT: @log(double -1.0
; CHECK-NEXT: fmul double %x, %x
; CHECK-NEXT: fadd double {{.*}}, 3.0
define double @mathematics(double %x) {
  call double @log(double -1.0)
  %square = call double @pow(double %x, double 2.0)
  %root = call double @sqrt(double 9.0)
  %r = fadd double %square, %root
  ret double %r
}

; CHECK-LABEL: @unread(
; CHECK-NEXT: ret i1 false
define i1 @unread(i32 %x) {
  %block = call ptr @malloc(i64 8)
  %failed = icmp eq ptr %block, null
  %field = getelementptr i8, ptr %block, i64 4
  store i32 %x, ptr %field
  call void @free(ptr %block)
  ret i1 %failed
}

; Only `new` and `delete` may be left out, and not calls of the operators.
; CHECK-LABEL: @kept(
; CHECK-NEXT: @malloc
; CHECK: @_Znwm
define i32 @kept(i32 %x) {
  %block = call ptr @malloc(i64 4)
  store i32 %x, ptr %block
  %r = load i32, ptr %block
  call void @free(ptr %block)
  %object = call ptr @_Znwm(i64 4)
  call void @_ZdlPv(ptr %object)
  ret i32 %r
}

; CHECK-LABEL: @local_table(
; CHECK-NOT: alloca
; CHECK: getelementptr i32, ptr @primes
define i32 @local_table(i1 %second) {
  %slot = alloca [3 x i32], align 16
  call void @llvm.lifetime.start.p0(ptr %slot)
  call void @llvm.memcpy.p0.p0.i64(ptr %slot, ptr @primes, i64 12, i1 false)
  %index = zext i1 %second to i64
  %p = getelementptr i32, ptr %slot, i64 %index
  %r = load i32, ptr %p
  call void @llvm.lifetime.end.p0(ptr %slot)
  ret i32 %r
}

; CHECK-LABEL: @changed_table(
; CHECK-NEXT: alloca
define i32 @changed_table(i1 %second) {
  %slot = alloca [3 x i32]
  call void @llvm.memcpy.p0.p0.i64(ptr %slot, ptr @primes, i64 12, i1 false)
  %index = zext i1 %second to i64
  %p = getelementptr i32, ptr %slot, i64 %index
  store i32 0, ptr %p
  %r = load i32, ptr %slot
  ret i32 %r
}
