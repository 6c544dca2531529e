@original = global i8 5

; `%copy` points at a copy of `@original`, so the store must not go to the variable itself.
; HAZARD: byval
define internal i8 @spoil(ptr byval(i8) %copy) {
  %old = load i8, ptr %copy
  store i8 0, ptr %copy
  ret i8 %old
}

define i8 @caller() {
  %old = call i8 @spoil(ptr byval(i8) @original)
  ret i8 %old
}

; Only the `byval` parameter varies, and not the one after it. `sret` makes no copy.
; HAZARD: byval, sret
; CHECK-LABEL: define {{.*}}@bump(
; CHECK: add i8 {{.*}}, 3
define internal void @bump(ptr sret(i8) %result, ptr byval(i8) %copy, i8 %by) {
  %old = load i8, ptr %copy
  %new = add i8 %old, %by
  store i8 %new, ptr %copy
  store i8 %new, ptr %result
  ret void
}

@bumped = global i8 0

; CHECK-LABEL: define {{.*}}@bumps(
define void @bumps() {
  call void @bump(ptr sret(i8) @bumped, ptr byval(i8) @original, i8 3)
  ret void
}

define internal i8 @or_copy(ptr byval(i8) %copy, i1 %which) {
entry:
  br i1 %which, label %own, label %join

own:
  br label %join

join:
  %from = phi ptr [ @bumped, %entry ], [ %copy, %own ]
  %value = load i8, ptr %from
  ret i8 %value
}

; A `byval` parameter varies. If it stayed unseen, the phi would seem to be constant.
; HAZARD: byval
; CHECK-LABEL: define {{.*}}@chooses(
define i8 @chooses(i1 %which) {
  %value = call i8 @or_copy(ptr byval(i8) @original, i1 %which)
  ret i8 %value
}
