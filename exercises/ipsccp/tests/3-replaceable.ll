define weak i8 @default_size() {
  ret i8 16
}

define i8 @fixed_size() {
  ret i8 32
}

; Another file may define a `@default_size` that returns something else.
; HAZARD: weak
; CHECK-LABEL: define {{.*}}@by_default(
; CHECK: ret i8 %
define i8 @by_default() {
  %size = call i8 @default_size()
  ret i8 %size
}

; Other files may call `@fixed_size`, but cannot change what it returns.
; CHECK-LABEL: define {{.*}}@by_rule(
; CHECK: ret i8 32
define i8 @by_rule() {
  %size = call i8 @fixed_size()
  ret i8 %size
}

; CHECK-LABEL: define {{.*}}@any_number(
define linkonce_odr i8 @any_number() {
  ret i8 16
}

; Another file's copy means the same, but where the source left a choice, it may have chosen
; otherwise.
; HAZARD: odr
; CHECK-LABEL: define {{.*}}@by_copy(
; CHECK: ret i8 %
define i8 @by_copy() {
  %size = call i8 @any_number()
  ret i8 %size
}

; Such a result varies. If it stayed unseen, the phi would seem to be constant.
; HAZARD: weak
; CHECK-LABEL: define {{.*}}@or_default(
define i8 @or_default(i1 %ask) {
entry:
  br i1 %ask, label %then, label %join

then:
  %default = call i8 @default_size()
  br label %join

join:
  %size = phi i8 [ 7, %entry ], [ %default, %then ]
  ret i8 %size
}
