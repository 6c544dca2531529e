@number = global double 2.0

declare double @log(double)
declare ptr @__errno_location() memory(none) nounwind willreturn

; CHECK-LABEL: @unrelated(
; CHECK: ret i32 1
define i32 @unrelated(ptr %int, ptr %float) {
  store i32 1, ptr %int, !tbaa !4
  store float 0.0, ptr %float, !tbaa !5
  %r = load i32, ptr %int, !tbaa !4
  ret i32 %r
}

; CHECK-LABEL: @through_char(
; CHECK: load i32
define i32 @through_char(ptr %int, ptr %char) {
  store i32 1, ptr %int, !tbaa !4
  store i8 0, ptr %char, !tbaa !6
  %r = load i32, ptr %int, !tbaa !4
  ret i32 %r
}

; The tags outlast the copying of a callee, and the joining of blocks.
; CHECK-LABEL: @inlined(
; CHECK: ret i32 1
define internal void @clear(ptr %float) {
  store float 0.0, ptr %float, !tbaa !5
  ret void
}
define i32 @inlined(ptr %int, ptr %float) {
  store i32 1, ptr %int, !tbaa !4
  call void @clear(ptr %float)
  %r = load i32, ptr %int, !tbaa !4
  ret i32 %r
}

; The store of an `int` may never run, and then says nothing of what the untyped load reads.
; CHECK-LABEL: @not_promoted(
; CHECK: loop:
; CHECK: load i32
define i32 @not_promoted(ptr %p, ptr %float, i1 %c) {
entry:
  br label %loop
loop:
  %first = phi i1 [ true, %entry ], [ false, %latch ]
  %r = load i32, ptr %p
  br i1 %c, label %then, label %latch
then:
  store i32 1, ptr %p, !tbaa !4
  br label %latch
latch:
  store float 1.0, ptr %float, !tbaa !5
  br i1 %first, label %loop, label %done
done:
  ret i32 %r
}

; CHECK-LABEL: @errno(
; CHECK: @log(
; CHECK-NOT: load double
; CHECK: load i32
define i32 @errno() {
  %errno = call ptr @__errno_location()
  store i32 0, ptr %errno
  store double -1.0, ptr @number
  call double @log(double -1.0)
  %number = load double, ptr @number
  %whole = fptosi double %number to i32
  %code = load i32, ptr %errno
  %r = add i32 %whole, %code
  ret i32 %r
}

!0 = !{!"C"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!3 = !{!"float", !1, i64 0}
!4 = !{!2, !2, i64 0}
!5 = !{!3, !3, i64 0}
!6 = !{!1, !1, i64 0}
