@level = global i8 0

declare void @unknown(ptr)

; The pointers trade places, so both get written. One look at the body finds only the first.
define void @rotate(ptr %p, ptr %q, i1 %again) {
entry:
  store i8 1, ptr %p
  br i1 %again, label %more, label %done

more:
  call void @rotate(ptr %q, ptr %p, i1 false)
  ret void

done:
  ret void
}

; It writes only through its argument, but then passes itself a global variable.
define void @also_global(ptr %p, i1 %again) {
entry:
  store i8 1, ptr %p
  br i1 %again, label %more, label %done

more:
  call void @also_global(ptr @level, i1 false)
  ret void

done:
  ret void
}

; In a ring of three, only the first stores. The news must go all the way round.
define void @first(i1 %again) {
entry:
  store i8 1, ptr @level
  br i1 %again, label %more, label %done

more:
  call void @second()
  ret void

done:
  ret void
}

define void @second() {
  call void @third()
  ret void
}

define void @third() {
  call void @first(i1 false)
  ret void
}

; A member that the linker may replace is not supposed to do nothing, even for a while.
; HAZARD: weak
; CHECK-LABEL: define {{.*}}@fixed(
; CHECK-NOT: memory(
define void @fixed(i1 %again) {
entry:
  br i1 %again, label %more, label %done

more:
  call void @replaceable()
  ret void

done:
  ret void
}

; CHECK-LABEL: define {{.*}}@replaceable(
; CHECK-NOT: memory(
define weak void @replaceable() {
  call void @fixed(i1 false)
  ret void
}

; What a function came with is true, even if its body does not show it.
; CHECK-LABEL: define {{.*}}@vouched_for(
; CHECK-DAG: readonly
; CHECK-DAG: nounwind
; CHECK-DAG: memory(read)
define void @vouched_for(ptr readonly %p, i1 %wanted) nounwind memory(read) {
entry:
  br i1 %wanted, label %call, label %done

call:
  call void @unknown(ptr %p)
  ret void

done:
  ret void
}

; The news moves by one parameter in each round, so it takes more than `ROUNDS` to reach the last.
; A pass that stops early must not keep what it has only supposed.
; CHECK-LABEL: define {{.*}}@carousel(
; CHECK-NOT: {{readnone|readonly}}
define internal void @carousel(
    ptr %p0, ptr %p1, ptr %p2, ptr %p3, ptr %p4, ptr %p5, ptr %p6, ptr %p7, ptr %p8, ptr %p9,
    ptr %p10, ptr %p11, ptr %p12, ptr %p13, ptr %p14, ptr %p15, ptr %p16, ptr %p17, ptr %p18,
    ptr %p19, ptr %p20, ptr %p21, ptr %p22, ptr %p23, ptr %p24, ptr %p25, ptr %p26, i8 %n) {
entry:
  store i8 1, ptr %p0
  %last = icmp eq i8 %n, 0
  br i1 %last, label %done, label %more

more:
  %less = lshr i8 %n, 1
  call void @carousel(
    ptr %p1, ptr %p2, ptr %p3, ptr %p4, ptr %p5, ptr %p6, ptr %p7, ptr %p8, ptr %p9, ptr %p10,
    ptr %p11, ptr %p12, ptr %p13, ptr %p14, ptr %p15, ptr %p16, ptr %p17, ptr %p18, ptr %p19,
    ptr %p20, ptr %p21, ptr %p22, ptr %p23, ptr %p24, ptr %p25, ptr %p26, ptr %p0, i8 %less)
  ret void

done:
  ret void
}

; CHECK-LABEL: define {{.*}}@idle(
define void @idle() {
  ret void
}

; It takes three rounds to see that all three pointers are written.
; CHECK-LABEL: define {{.*}}@hub(
; CHECK-NOT: {{readnone|readonly}}
define void @hub(ptr %p, ptr %q, ptr %r, i2 %n) {
entry:
  store i8 1, ptr %p
  %last = icmp eq i2 %n, 0
  br i1 %last, label %done, label %more

more:
  %less = sub i2 %n, 1
  call void @left(ptr %p, ptr %p, ptr %p, i2 0)
  call void @hub(ptr %q, ptr %r, ptr %p, i2 %less)
  call void @right(ptr %p, ptr %p, ptr %p, i2 0)
  ret void

done:
  ret void
}

; Each time that `@hub` changes, every one of its callers must be summed up again.
; CHECK-LABEL: define {{.*}}@left(
; CHECK-NOT: {{readnone|readonly}}
define void @left(ptr %p, ptr %q, ptr %r, i2 %n) {
  call void @idle()
  call void @hub(ptr %p, ptr %q, ptr %r, i2 %n)
  ret void
}

; This is the other one.
; CHECK-LABEL: define {{.*}}@right(
; CHECK-NOT: {{readnone|readonly}}
define void @right(ptr %p, ptr %q, ptr %r, i2 %n) {
  call void @idle()
  call void @hub(ptr %p, ptr %q, ptr %r, i2 %n)
  ret void
}
