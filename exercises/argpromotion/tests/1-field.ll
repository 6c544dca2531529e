; It reads one field, so it can take that field.
; CHECK-LABEL: define {{.*}}@height(
; CHECK-NOT: ptr
define internal i8 @height(ptr %box) {
  %at = getelementptr { i8, i8 }, ptr %box, i32 0, i32 1
  %height = load i8, ptr %at
  ret i8 %height
}

; Each call loads from its own argument.
; CHECK-LABEL: define {{.*}}@stacked(
define i8 @stacked(ptr %lower, ptr %upper) {
  %first = call i8 @height(ptr %lower)
  %second = call i8 @height(ptr %upper)
  %sum = add i8 %first, %second
  ret i8 %sum
}

; CHECK-LABEL: define {{.*}}@far_below(
; CHECK-NOT: ptr
define internal i8 @far_below(ptr noundef %p) {
  %at = getelementptr i8, ptr %p, i64 -4096
  %value = load i8, ptr %at
  ret i8 %value
}

; The argument is far outside its object, so the way back must not be `inbounds`. And it is the
; pointer that is `noundef`, not what it points at.
; HAZARD: flags, offset, poison
; CHECK-LABEL: define {{.*}}@from_outside(
define i8 @from_outside(i8 %x) {
  %slot = alloca i8
  store i8 %x, ptr %slot
  %outside = getelementptr i8, ptr %slot, i64 4096
  %result = call i8 @far_below(ptr noundef %outside)
  ret i8 %result
}

; A call that never runs must fit the new signature too.
; HAZARD: unreachable
; CHECK-LABEL: define {{.*}}@never_asks(
define i8 @never_asks(ptr %box) {
entry:
  ret i8 0

dead:
  %height = call i8 @height(ptr %box)
  ret i8 %height
}

@level = global i8 0

; CHECK-LABEL: define {{.*}}@follow(
; CHECK-NOT: load ptr
define internal i8 @follow(ptr %handle) {
  %target = load ptr, ptr %handle
  %value = load i8, ptr %target
  ret i8 %value
}

; A loaded pointer is passed like any other value.
; CHECK-LABEL: define {{.*}}@by_handle(
define i8 @by_handle() {
  %handle = alloca ptr
  store ptr @level, ptr %handle
  %result = call i8 @follow(ptr %handle)
  ret i8 %result
}
