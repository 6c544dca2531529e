declare void @insist(i1) nounwind memory(inaccessiblemem: readwrite)
declare void @throw_unless(i1) willreturn memory(inaccessiblemem: readwrite)
declare void @tick() nounwind willreturn memory(inaccessiblemem: readwrite)

; The load is in the entry block, but the call before it may end the program.
; HAZARD: no-return
; CHECK-LABEL: define {{.*}}@checked(
; CHECK: load
define internal i8 @checked(ptr %p, i1 %valid) {
  call void @insist(i1 %valid)
  %value = load i8, ptr %p
  ret i8 %value
}

; CHECK-LABEL: define {{.*}}@caller(
define i8 @caller(ptr %p, i1 %valid) {
  %value = call i8 @checked(ptr %p, i1 %valid)
  ret i8 %value
}

; This call ends, but perhaps by an exception.
; HAZARD: unwind
; CHECK-LABEL: define {{.*}}@or_throws(
; CHECK: load
define internal i8 @or_throws(ptr %p, i1 %valid) {
  call void @throw_unless(i1 %valid)
  %value = load i8, ptr %p
  ret i8 %value
}

; This one comes back for sure, so the load after it is certain.
; CHECK-LABEL: define {{.*}}@after_tick(
; CHECK-NOT: load
define internal i8 @after_tick(ptr %p) {
  call void @tick()
  %value = load i8, ptr %p
  ret i8 %value
}

; CHECK-LABEL: define {{.*}}@calls_both(
define i8 @calls_both(ptr %p, ptr %q, i1 %valid) {
  %first = call i8 @or_throws(ptr %p, i1 %valid)
  %second = call i8 @after_tick(ptr %q)
  %sum = add i8 %first, %second
  ret i8 %sum
}
