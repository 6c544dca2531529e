declare void @exit(i32) noreturn

define internal i8 @fail() {
  call void @exit(i32 1)
  unreachable
}

; One arm waits for a result that never comes, so the other decides.
; HAZARD: no-return
; CHECK-LABEL: define {{.*}}@or_fail(
; CHECK: ret i8 7
define i8 @or_fail(i1 %fine) {
entry:
  br i1 %fine, label %join, label %bad

bad:
  %never = call i8 @fail()
  br label %join

join:
  %result = phi i8 [ 7, %entry ], [ %never, %bad ]
  ret i8 %result
}

; A branch on such a result has no live edge at all.
; CHECK-LABEL: define {{.*}}@tests_failure(
define i8 @tests_failure(i1 %fine) {
entry:
  br i1 %fine, label %good, label %bad

bad:
  %never = call i8 @fail()
  %zero = icmp eq i8 %never, 0
  br i1 %zero, label %good, label %worse

worse:
  ret i8 2

good:
  ret i8 1
}
