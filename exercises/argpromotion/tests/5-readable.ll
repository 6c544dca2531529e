@pair = global [2 x i8] [i8 3, i8 4]

; The load may not run, but the parameter promises that it could.
; CHECK-LABEL: define {{.*}}@promised(
; CHECK-NOT: load
define internal i8 @promised(ptr dereferenceable(1) %p, i1 %wanted) {
entry:
  br i1 %wanted, label %read, label %skip

read:
  %value = load i8, ptr %p
  ret i8 %value

skip:
  ret i8 0
}

; Every call passes a slot or a variable that is large enough.
; CHECK-LABEL: define {{.*}}@shown(
; CHECK-NOT: load
define internal i8 @shown(ptr %p, i1 %wanted) {
entry:
  br i1 %wanted, label %read, label %skip

read:
  %at = getelementptr i8, ptr %p, i64 1
  %value = load i8, ptr %at
  ret i8 %value

skip:
  ret i8 0
}

; CHECK-LABEL: define {{.*}}@caller(
define i8 @caller(ptr dereferenceable(1) %p, i1 %wanted) {
  %slot = alloca i16
  store i16 1286, ptr %slot
  %a = call i8 @promised(ptr %p, i1 %wanted)
  %b = call i8 @shown(ptr %slot, i1 %wanted)
  %c = call i8 @shown(ptr @pair, i1 %wanted)
  %ab = add i8 %a, %b
  %abc = add i8 %ab, %c
  ret i8 %abc
}

; A `byval` argument is there in full, or the call could not copy it.
; HAZARD: byval
; CHECK-LABEL: define {{.*}}@copied(
; CHECK-NOT: load
define internal i8 @copied(ptr byval([2 x i8]) align 1 %p, i1 %wanted) {
entry:
  br i1 %wanted, label %read, label %skip

read:
  %at = getelementptr i8, ptr %p, i64 1
  %value = load i8, ptr %at
  ret i8 %value

skip:
  ret i8 0
}

; CHECK-LABEL: define {{.*}}@copies(
define i8 @copies(ptr %p, i1 %wanted) {
  %result = call i8 @copied(ptr byval([2 x i8]) align 1 %p, i1 %wanted)
  ret i8 %result
}

; The bytes are there, but only a load that does not run says that they are aligned.
; HAZARD: alignment
; CHECK-LABEL: define {{.*}}@if_aligned(
define internal i16 @if_aligned(ptr dereferenceable(2) %p, i1 %wanted) {
entry:
  br i1 %wanted, label %read, label %skip

read:
  %value = load i16, ptr %p, align 2
  ret i16 %value

skip:
  ret i16 0
}

; CHECK-LABEL: define {{.*}}@not_aligned(
define i16 @not_aligned() {
  %slot = alloca i32
  %odd = getelementptr i8, ptr %slot, i64 1
  %result = call i16 @if_aligned(ptr %odd, i1 false)
  ret i16 %result
}

; What is loaded early may never have been written, or be poison. That is harmless if it is not
; used.
; HAZARD: undef, poison
; CHECK-LABEL: define {{.*}}@if_set(
define internal i8 @if_set(ptr noundef %p, i1 %wanted) {
entry:
  br i1 %wanted, label %read, label %skip

read:
  %value = load i8, ptr %p
  ret i8 %value

skip:
  ret i8 0
}

; CHECK-LABEL: define {{.*}}@not_set(
define i8 @not_set() {
  %slot = alloca i8
  %first = call i8 @if_set(ptr noundef %slot, i1 false)
  store i8 poison, ptr %slot
  %second = call i8 @if_set(ptr noundef %slot, i1 false)
  ret i8 %second
}
