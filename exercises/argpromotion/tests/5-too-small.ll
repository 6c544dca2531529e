@long = global [2 x i16] [i16 3, i16 4]

; One caller's object ends in the middle of the field, and that caller does not ask for it.
; HAZARD: trap
define internal i16 @extra(ptr dereferenceable(3) %p, i1 %is_long) {
entry:
  br i1 %is_long, label %read, label %skip

read:
  %at = getelementptr i8, ptr %p, i64 2
  %extra = load i16, ptr %at
  ret i16 %extra

skip:
  ret i16 0
}

define i16 @caller() {
  %short = alloca [3 x i8], align 2
  %a = call i16 @extra(ptr @long, i1 true)
  %b = call i16 @extra(ptr %short, i1 false)
  %sum = add i16 %a, %b
  ret i16 %sum
}

; `dereferenceable` speaks of the bytes after the pointer, and this one is before it.
; HAZARD: offset, signedness
define internal i8 @header(ptr dereferenceable(2) %p, i1 %wanted) {
entry:
  br i1 %wanted, label %read, label %skip

read:
  %at = getelementptr i8, ptr %p, i64 -1
  %value = load i8, ptr %at
  ret i8 %value

skip:
  ret i8 0
}

define i8 @no_header() {
  %result = call i8 @header(ptr @long, i1 false)
  ret i8 %result
}

; The field is past the end of the copy, and of the original.
; HAZARD: byval
define internal i8 @past_copy(ptr byval(i8) %p, i1 %wanted) {
entry:
  br i1 %wanted, label %read, label %skip

read:
  %at = getelementptr i8, ptr %p, i64 1
  %value = load i8, ptr %at
  ret i8 %value

skip:
  ret i8 0
}

define i8 @small_copy() {
  %slot = alloca i8
  store i8 1, ptr %slot
  %result = call i8 @past_copy(ptr byval(i8) %slot, i1 false)
  ret i8 %result
}

; 65 bits take nine bytes.
; HAZARD: width
define internal i65 @wide(ptr dereferenceable(8) %p, i1 %wanted) {
entry:
  br i1 %wanted, label %read, label %skip

read:
  %value = load i65, ptr %p, align 1
  ret i65 %value

skip:
  ret i65 0
}

define i65 @eight_bytes() {
  %slot = alloca i64
  %result = call i65 @wide(ptr %slot, i1 false)
  ret i65 %result
}

; It is the other pointer that is good.
define internal i8 @second(ptr dereferenceable(1) %good, ptr %p, i1 %wanted) {
entry:
  %unused = ptrtoint ptr %good to i64
  br i1 %wanted, label %read, label %skip

read:
  %value = load i8, ptr %p
  ret i8 %value

skip:
  ret i8 0
}

define i8 @only_first() {
  %result = call i8 @second(ptr @long, ptr null, i1 false)
  ret i8 %result
}

; The only bad pointer comes from the middle one of three calls.
define internal i8 @get(ptr %p, i1 %wanted) {
entry:
  br i1 %wanted, label %read, label %skip

read:
  %value = load i8, ptr %p
  ret i8 %value

skip:
  ret i8 0
}

define i8 @one_bad(i1 %wanted) {
  %a = call i8 @get(ptr @long, i1 %wanted)
  %b = call i8 @get(ptr null, i1 false)
  %c = call i8 @get(ptr @long, i1 %wanted)
  ret i8 %c
}

@optional = extern_weak global i8

; If no file defines `@optional`, its address is null.
; HAZARD: weak
; CHECK-LABEL: define {{.*}}@if_linked(
; CHECK: load
define internal i8 @if_linked(ptr %p, i1 %wanted) {
entry:
  br i1 %wanted, label %read, label %skip

read:
  %value = load i8, ptr %p
  ret i8 %value

skip:
  ret i8 0
}

; CHECK-LABEL: define {{.*}}@maybe_linked(
define i8 @maybe_linked() {
  %result = call i8 @if_linked(ptr @optional, i1 false)
  ret i8 %result
}
