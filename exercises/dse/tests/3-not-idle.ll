; If `%q` is `%p`, the last store undoes the one before it.
define void @restore(ptr %p, ptr %q) {
  %x = load i32, ptr %p
  store i32 0, ptr %q
  store i32 %x, ptr %p
  ret void
}

; The value goes back two bytes further on.
; HAZARD: offset
define void @slide(ptr %p) {
  %on = getelementptr i8, ptr %p, i64 2
  %x = load i32, ptr %p, align 1
  store i32 %x, ptr %on, align 1
  ret void
}

@state = global i16 0
@other = global i16 0

declare void @anything()

; The value is from another place, which may or may not be this one. The other load is of this
; place, but is not the value.
define i16 @other_value(i1 %c) {
  %p = select i1 %c, ptr @state, ptr @other
  store i16 7, ptr @other
  %x = load i16, ptr %p
  %old = load i16, ptr @state
  store i16 %x, ptr @state
  ret i16 %old
}

; A call may have changed it, and a `memset` has changed a part.
define void @changed(i1 %c) {
entry:
  %x = load i16, ptr @state
  br i1 %c, label %call, label %part

call:
  call void @anything()
  store i16 %x, ptr @state
  ret void

part:
  call void @llvm.memset.p0.i64(ptr getelementptr (i8, ptr @state, i64 1), i8 9, i64 1, i1 false)
  store i16 %x, ptr @state
  ret void
}

; Only one of the paths has stored this value.
define i16 @one_path(i1 %c) {
entry:
  br i1 %c, label %then, label %join

then:
  store i16 1, ptr @state
  br label %join

join:
  %seen = load i16, ptr @state
  store i16 1, ptr @state
  ret i16 %seen
}

@real = global float 1.0

; Each value equals the one before it, but is not the same: 0.0 is not -0.0, and an `i16` is longer
; than an `i8`.
; HAZARD: float, width
define float @equal() {
  store float -0.0, ptr @real
  %zero = load float, ptr @real
  store float 0.0, ptr @real
  store i16 -1, ptr @state
  store i8 1, ptr @state
  %seen = load i16, ptr @state
  store i16 1, ptr @state
  store i16 %seen, ptr @other
  ret float %zero
}

; A volatile store stays, even if it is idle.
; HAZARD: volatile
define void @device() {
  %y = load i16, ptr @other
  store volatile i16 %y, ptr @other
  ret void
}

; A new slot holds `undef`, which need not be 0. And `undef` may not be left as poison.
; HAZARD: undef, poison
define i8 @unwritten(i1 %c) {
  %fresh = alloca i8
  %spoiled = alloca i8
  store i8 0, ptr %fresh
  %zero = load i8, ptr %fresh
  store i8 poison, ptr %spoiled
  %before = load i8, ptr %spoiled
  store i8 undef, ptr %spoiled
  %after = load i8, ptr %spoiled
  %result = select i1 %c, i8 %zero, i8 %after
  ret i8 %result
}

; The slot held this value, but in its last life.
define i16 @reborn() {
  %slot = alloca i16
  call void @llvm.lifetime.start.p0(ptr %slot)
  store i16 7, ptr %slot
  %first = load i16, ptr %slot
  call void @llvm.lifetime.end.p0(ptr %slot)
  call void @llvm.lifetime.start.p0(ptr %slot)
  store i16 7, ptr %slot
  %second = load i16, ptr %slot
  %sum = add i16 %first, %second
  ret i16 %sum
}

; Another thread's write to `@state` may show at the atomic load.
; HAZARD: atomic
; CHECK-LABEL: @threads(
; CHECK: store i16
define void @threads() {
  %x = load i16, ptr @state
  %ready = load atomic i16, ptr @other seq_cst, align 2
  store i16 %x, ptr @state
  ret void
}
