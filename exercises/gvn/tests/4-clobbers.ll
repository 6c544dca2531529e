@state = global i32 0

declare void @anything()

; `%q` may be `%p`.
define i32 @other_pointer(ptr %p, ptr %q) {
  store i32 1, ptr %p
  store i32 2, ptr %q
  %x = load i32, ptr %p
  ret i32 %x
}

; A call may write a global.
define i32 @call() {
  store i32 1, ptr @state
  call void @anything()
  %x = load i32, ptr @state
  ret i32 %x
}

; A narrow store changes part of the value.
; HAZARD: offset
define i32 @part(ptr %p) {
  store i32 -1, ptr %p
  store i8 0, ptr %p
  %x = load i32, ptr %p
  ret i32 %x
}

; Each volatile load must happen.
; HAZARD: volatile
define i32 @device(ptr %p) {
  %one = load volatile i32, ptr %p
  %two = load volatile i32, ptr %p
  %sum = add i32 %one, %two
  ret i32 %sum
}

@cells = global [4 x i8] zeroinitializer, align 4

; The second store changes only the end of the value. The third starts inside it, and goes further.
; HAZARD: offset
define i16 @ends() {
  %second = getelementptr i8, ptr @cells, i64 1
  store i16 257, ptr @cells
  store i8 2, ptr %second
  %x = load i16, ptr @cells
  store i16 771, ptr %second, align 1
  %y = load i16, ptr @cells
  %sum = add i16 %x, %y
  ret i16 %sum
}

; A `memcpy` writes, and so does a `memset` that may or may not be long enough.
define i8 @bulk(i2 %n) {
  %length = zext i2 %n to i64
  store i32 1, ptr @state
  store i8 2, ptr @cells
  call void @llvm.memcpy.p0.p0.i64(ptr @cells, ptr @state, i64 1, i1 false)
  %x = load i8, ptr @cells
  call void @llvm.memset.p0.i64(ptr @cells, i8 4, i64 %length, i1 false)
  %y = load i8, ptr @cells
  %sum = add i8 %x, %y
  ret i8 %sum
}

declare void @make(ptr sret(i8)) memory(argmem: write) nounwind willreturn

; The callee writes its result there.
; HAZARD: sret
define i8 @result() {
  %slot = alloca i8
  store i8 1, ptr %slot
  call void @make(ptr sret(i8) %slot)
  %x = load i8, ptr %slot
  ret i8 %x
}

define internal void @set() {
  store i32 7, ptr @state
  ret void
}

define linkonce_odr i32 @quiet() {
  ret i32 0
}

; Neither call can be seen into: the first has two callees, and the linker may pick another
; `@quiet`.
; HAZARD: indirect-call, odr
define i32 @unseen(i1 %c) {
  %callee = select i1 %c, ptr @set, ptr @anything
  store i32 1, ptr @state
  call void %callee()
  %x = load i32, ptr @state
  %unused = call i32 @quiet()
  %y = load i32, ptr @state
  %sum = add i32 %x, %y
  ret i32 %sum
}

; The slot is written under another name.
; HAZARD: escape
define i8 @renamed(i1 %c) {
  %slot = alloca i8
  %box = alloca ptr
  %chosen = select i1 %c, ptr %slot, ptr @cells
  store ptr %chosen, ptr %box
  store i8 1, ptr %slot
  %p = load ptr, ptr %box
  store i8 2, ptr %p
  %x = load i8, ptr %slot
  ret i8 %x
}

; Another thread's write to `@state` may show at the atomic load, and again at the fence.
; HAZARD: atomic
; CHECK-LABEL: @threads(
; CHECK: load atomic
; CHECK: load i32, ptr @state
; CHECK: fence
; CHECK: load i32, ptr @state
define i32 @threads() {
  store i32 1, ptr @state
  %flag = load atomic i8, ptr @cells acquire, align 1
  %x = load i32, ptr @state
  fence seq_cst
  %y = load i32, ptr @state
  %sum = add i32 %x, %y
  ret i32 %sum
}

declare i32 @setjmp(ptr) returns_twice
declare void @longjmp(ptr, i32) noreturn

; No path in the graph leads from the second store to the load, but `longjmp` does.
; HAZARD: returns-twice
; CHECK-LABEL: @jumps_back(
define i32 @jumps_back() {
entry:
  %place = alloca [200 x i8], align 16
  store i32 1, ptr @state
  %code = call i32 @setjmp(ptr %place)
  %is_first = icmp eq i32 %code, 0
  br i1 %is_first, label %first, label %later

first:
  store i32 2, ptr @state
  call void @longjmp(ptr %place, i32 1)
  unreachable

later:
  %x = load i32, ptr @state
  ret i32 %x
}

define internal i32 @next_argument(...) {
  %list = alloca [24 x i8], align 8
  call void @llvm.va_start.p0(ptr %list)
  %before = load i32, ptr %list
  %argument = va_arg ptr %list, i32
  %after = load i32, ptr %list
  call void @llvm.va_end.p0(ptr %list)
  %step = sub i32 %after, %before
  ret i32 %step
}

; Stores and calls are not all that write: the `va_arg` in `@next_argument` moves its list on.
; CHECK-LABEL: @arguments(
define i32 @arguments() {
  %step = call i32 (...) @next_argument(i32 1)
  ret i32 %step
}
