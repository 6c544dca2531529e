@level = global i8 0

; The store may hit `%p`, but only after the load.
; CHECK-LABEL: define {{.*}}@store_after(
; CHECK-NOT: load
define internal i8 @store_after(ptr %p) {
  %value = load i8, ptr %p
  store i8 1, ptr @level
  ret i8 %value
}

; The store comes first, but `noalias` says that it goes elsewhere.
; CHECK-LABEL: define {{.*}}@store_elsewhere(
; CHECK-NOT: load
define internal i8 @store_elsewhere(ptr noalias %p) {
  store i8 2, ptr @level
  %value = load i8, ptr %p
  ret i8 %value
}

; CHECK-LABEL: define {{.*}}@caller(
define i8 @caller(ptr %p) {
  %slot = alloca i8
  %first = call i8 @store_after(ptr %p)
  store i8 %first, ptr %slot
  %second = call i8 @store_elsewhere(ptr %slot)
  ret i8 %second
}

; A loop lies before the second load, but only reads.
; CHECK-LABEL: define {{.*}}@after_loop(
; CHECK-NOT: ptr %
define internal i8 @after_loop(ptr %p, i8 %n) {
entry:
  %first = load i8, ptr %p
  br label %loop

loop:
  %i = phi i8 [ %n, %entry ], [ %half, %loop ]
  %level = load i8, ptr @level
  %half = lshr i8 %i, 1
  %more = icmp ugt i8 %half, %level
  br i1 %more, label %loop, label %done

done:
  %second = load i8, ptr %p
  %sum = add i8 %first, %second
  ret i8 %sum
}

; CHECK-LABEL: define {{.*}}@calls_after_loop(
define i8 @calls_after_loop(ptr %p, i8 %n) {
  %result = call i8 @after_loop(ptr %p, i8 %n)
  ret i8 %result
}
