; Straight code comes back, throws nothing and calls nothing.
; CHECK-LABEL: define {{.*}}@double(
; CHECK-DAG: nounwind
; CHECK-DAG: willreturn
; CHECK-DAG: norecurse
define i8 @double(i8 %x) {
  %sum = add i8 %x, %x
  ret i8 %sum
}

; So does a branch without a cycle, and a call of such a function.
; CHECK-LABEL: define {{.*}}@maybe_double(
; CHECK-DAG: nounwind
; CHECK-DAG: willreturn
; CHECK-DAG: norecurse
define i8 @maybe_double(i8 %x, i1 %wanted) {
entry:
  br i1 %wanted, label %then, label %join

then:
  %double = call i8 @double(i8 %x)
  br label %join

join:
  %result = phi i8 [ %x, %entry ], [ %double, %then ]
  ret i8 %result
}

; It must make progress, and has no effect to make progress with. So it ends.
; CHECK-LABEL: define {{.*}}@odd_part(
; CHECK-SAME: willreturn
define i8 @odd_part(i8 %x) mustprogress {
entry:
  %start = or i8 %x, 128
  br label %loop

loop:
  %n = phi i8 [ %start, %entry ], [ %half, %loop ]
  %half = lshr i8 %n, 1
  %odd = trunc i8 %n to i1
  br i1 %odd, label %done, label %loop

done:
  ret i8 %n
}

; Plain stores and lifetime markers come back.
; CHECK-LABEL: define {{.*}}@stores(
; CHECK-DAG: nounwind
; CHECK-DAG: willreturn
define void @stores(ptr %p) {
  %slot = alloca i8
  call void @llvm.lifetime.start.p0(ptr %slot)
  store i8 1, ptr %p
  call void @llvm.lifetime.end.p0(ptr %slot)
  ret void
}

; An edge that goes up the page need not close a cycle.
; CHECK-LABEL: define {{.*}}@out_of_order(
; CHECK-SAME: willreturn
define void @out_of_order() {
entry:
  br label %first

second:
  ret void

first:
  br label %second
}

; `mustprogress` also ends a recursion that only reads, for each function in it.
; CHECK-LABEL: define {{.*}}@ping(
; CHECK-SAME: willreturn
define i8 @ping(ptr %p, i1 %again) mustprogress {
entry:
  br i1 %again, label %more, label %done

more:
  %far = call i8 @pong(ptr %p)
  ret i8 %far

done:
  %near = load i8, ptr %p
  ret i8 %near
}

; CHECK-LABEL: define {{.*}}@pong(
; CHECK-SAME: willreturn
define i8 @pong(ptr %p) mustprogress {
  %far = call i8 @ping(ptr %p, i1 false)
  ret i8 %far
}
