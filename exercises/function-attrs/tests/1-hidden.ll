@level = global i8 0
@cursor = global ptr @level
@default = constant i8 3

; The store goes to a slot or to a global variable.
define void @either(i1 %which) {
  %slot = alloca i8
  %to = select i1 %which, ptr %slot, ptr @level
  store i8 1, ptr %to
  ret void
}

; A loaded pointer can point anywhere.
define void @at_cursor() {
  %to = load ptr, ptr @cursor
  store i8 1, ptr %to
  ret void
}

; This loaded pointer is the argument again.
; HAZARD: escape
; CHECK-LABEL: define {{.*}}@spilled(
; CHECK-NOT: argmem: none
define void @spilled(ptr %p) {
  %slot = alloca ptr
  store ptr %p, ptr %slot
  %to = load ptr, ptr %slot
  store i8 1, ptr %to
  ret void
}

; A volatile load is an event. A call that only read could be dropped, and the load with it.
; HAZARD: volatile
; CHECK-LABEL: define {{.*}}@poll(
; CHECK-NOT: {{memory\((argmem: )?read[,)]|readonly}}
define i8 @poll(ptr %device) {
  %status = load volatile i8, ptr %device
  ret i8 %status
}

; As `@either`, with the arms the other way round, and with a phi.
; HAZARD: escape
; CHECK-LABEL: define {{.*}}@one_of_three(
; CHECK-NOT: argmem: none
define void @one_of_three(i1 %which, i1 %far, ptr %p) {
entry:
  %slot = alloca i8
  %near = select i1 %which, ptr @level, ptr %slot
  br i1 %far, label %then, label %join

then:
  br label %join

join:
  %to = phi ptr [ %near, %entry ], [ %p, %then ]
  store i8 1, ptr %to
  ret void
}

; A constant is the first origin, and not the only one.
; CHECK-LABEL: define {{.*}}@or_default(
define i8 @or_default(i1 %which, ptr %p) {
  %from = select i1 %which, ptr @default, ptr %p
  %value = load i8, ptr %from
  ret i8 %value
}

; The loaded pointer is not the argument, and may be any global variable.
; CHECK-LABEL: define {{.*}}@through_argument(
define void @through_argument(ptr %p) {
  store ptr @level, ptr %p
  %to = load ptr, ptr %p
  store i8 1, ptr %to
  ret void
}

; A pointer that comes out of a struct may point anywhere too.
; HAZARD: aggregate
; CHECK-LABEL: define {{.*}}@unwrapped(
; CHECK-NOT: argmem: none
define void @unwrapped(ptr %p) {
  %box = insertvalue { ptr } poison, ptr %p, 0
  %to = extractvalue { ptr } %box, 0
  store i8 1, ptr %to
  ret void
}

; The result that goes to an `sret` parameter is in the caller's memory.
; HAZARD: sret
; CHECK-LABEL: define {{.*}}@make(
define void @make(ptr sret(i8) %result) {
  store i8 1, ptr %result
  ret void
}

; After an atomic load, other threads' writes to any memory may show.
; HAZARD: atomic
; CHECK-LABEL: define {{.*}}@acquire(
; CHECK-NOT: {{memory\((none|(argmem: )?read[,)])}}
define i8 @acquire(ptr %flag) {
  %ready = load atomic i8, ptr %flag acquire, align 1
  ret i8 %ready
}

; So they may after a fence, which has no address at all.
; HAZARD: atomic
; CHECK-LABEL: define {{.*}}@fenced(
; CHECK-NOT: memory(
define void @fenced() {
  fence seq_cst
  ret void
}

; A volatile `memset` is an event as well, even in the function's own slot.
; HAZARD: volatile
; CHECK-LABEL: define {{.*}}@wipe(
; CHECK-NOT: {{memory\((none|read\))}}
define void @wipe() {
  %secret = alloca i32
  call void @llvm.memset.p0.i64(ptr %secret, i8 0, i64 4, i1 true)
  ret void
}

; `va_arg` is no load or store, but it reads the list and moves it on.
; CHECK-LABEL: define {{.*}}@next_argument(
; CHECK-NOT: {{memory\((none|read[,)]|argmem: (read|write)[,)])}}
define i32 @next_argument(ptr %list, i1 %wanted) {
entry:
  br i1 %wanted, label %take, label %skip

take:
  %value = va_arg ptr %list, i32
  ret i32 %value

skip:
  ret i32 0
}

; In a block that never runs, a pointer may be computed from itself.
; HAZARD: unreachable
; CHECK-LABEL: define {{.*}}@circular(
define void @circular(ptr %p) {
entry:
  ret void

dead:
  %itself = getelementptr i8, ptr %itself, i64 1
  store i8 1, ptr %itself
  ret void
}

; The origin is too far back to be found, which does not mean that there is none.
; CHECK-LABEL: define {{.*}}@far_back(
; CHECK-NOT: argmem: none
define void @far_back(ptr %p0) {
  %p1 = getelementptr i8, ptr %p0, i64 1
  %p2 = getelementptr i8, ptr %p1, i64 1
  %p3 = getelementptr i8, ptr %p2, i64 1
  %p4 = getelementptr i8, ptr %p3, i64 1
  %p5 = getelementptr i8, ptr %p4, i64 1
  %p6 = getelementptr i8, ptr %p5, i64 1
  %p7 = getelementptr i8, ptr %p6, i64 1
  %p8 = getelementptr i8, ptr %p7, i64 1
  %p9 = getelementptr i8, ptr %p8, i64 1
  %p10 = getelementptr i8, ptr %p9, i64 1
  %p11 = getelementptr i8, ptr %p10, i64 1
  %p12 = getelementptr i8, ptr %p11, i64 1
  %p13 = getelementptr i8, ptr %p12, i64 1
  %p14 = getelementptr i8, ptr %p13, i64 1
  %p15 = getelementptr i8, ptr %p14, i64 1
  %p16 = getelementptr i8, ptr %p15, i64 1
  %p17 = getelementptr i8, ptr %p16, i64 1
  %p18 = getelementptr i8, ptr %p17, i64 1
  %p19 = getelementptr i8, ptr %p18, i64 1
  %p20 = getelementptr i8, ptr %p19, i64 1
  %p21 = getelementptr i8, ptr %p20, i64 1
  %p22 = getelementptr i8, ptr %p21, i64 1
  %p23 = getelementptr i8, ptr %p22, i64 1
  %p24 = getelementptr i8, ptr %p23, i64 1
  %p25 = getelementptr i8, ptr %p24, i64 1
  %p26 = getelementptr i8, ptr %p25, i64 1
  %p27 = getelementptr i8, ptr %p26, i64 1
  %p28 = getelementptr i8, ptr %p27, i64 1
  %p29 = getelementptr i8, ptr %p28, i64 1
  %p30 = getelementptr i8, ptr %p29, i64 1
  %p31 = getelementptr i8, ptr %p30, i64 1
  %p32 = getelementptr i8, ptr %p31, i64 1
  %p33 = getelementptr i8, ptr %p32, i64 1
  store i8 1, ptr %p33
  ret void
}
