declare void @note(i8) nounwind willreturn memory(inaccessiblemem: readwrite)

; Which element it reads is not known until it runs.
define internal i8 @element(ptr %p, i2 %i) {
  %index = zext i2 %i to i64
  %at = getelementptr i8, ptr %p, i64 %index
  %element = load i8, ptr %at
  ret i8 %element
}

; It also writes.
define internal i8 @take(ptr %p) {
  %old = load i8, ptr %p
  store i8 0, ptr %p
  ret i8 %old
}

; A volatile load must happen where it is, and as often.
; HAZARD: volatile
define internal i8 @poll(ptr %p) {
  %first = load volatile i8, ptr %p
  %second = load volatile i8, ptr %p
  %change = sub i8 %second, %first
  ret i8 %change
}

define void @caller(ptr %p, i2 %i) {
  %element = call i8 @element(ptr %p, i2 %i)
  call void @note(i8 %element)
  %old = call i8 @take(ptr %p)
  call void @note(i8 %old)
  %change = call i8 @poll(ptr %p)
  call void @note(i8 %change)
  ret void
}

; The pointer is loaded from, but is also compared.
define internal i8 @unless_same(ptr %p, ptr %q) {
  %value = load i8, ptr %p
  %same = icmp eq ptr %p, %q
  %result = select i1 %same, i8 0, i8 %value
  ret i8 %result
}

; The load is through one pointer or the other.
; HAZARD: escape
define internal i8 @either(ptr %p, ptr %q, i1 %which) {
  %from = select i1 %which, ptr %p, ptr %q
  %value = load i8, ptr %from
  ret i8 %value
}

define i8 @two_pointers(ptr %p, ptr %q, i1 %which) {
  %a = call i8 @unless_same(ptr %p, ptr %q)
  %b = call i8 @either(ptr %p, ptr %q, i1 %which)
  %sum = add i8 %a, %b
  ret i8 %sum
}

; It writes its result through the pointer.
; HAZARD: sret
define internal void @make(ptr sret(i8) %result) {
  store i8 7, ptr %result
  ret void
}

define void @makes(ptr %p) {
  call void @make(ptr sret(i8) %p)
  ret void
}

; An atomic load must stay one, even if nothing can write its memory meanwhile.
; HAZARD: atomic
; CHECK-LABEL: define {{.*}}@acquire(
; CHECK: load atomic
define internal i8 @acquire(ptr noalias %flag) {
  %ready = load atomic i8, ptr %flag acquire, align 1
  ret i8 %ready
}

; So must the weakest kind, which orders nothing but is never torn.
; HAZARD: atomic
; CHECK-LABEL: define {{.*}}@untorn(
; CHECK: load atomic
define internal i8 @untorn(ptr %p) {
  %value = load atomic i8, ptr %p unordered, align 1
  ret i8 %value
}

; With AVX this vector is passed in one register, and without it in two. So it must stay in memory.
; HAZARD: vector
; CHECK-LABEL: define {{.*}}@lane(
; CHECK: load <8 x i32>
define internal i32 @lane(ptr %p) "target-features"="+avx" {
  %lanes = load <8 x i32>, ptr %p, align 1
  %last = extractelement <8 x i32> %lanes, i32 7
  ret i32 %last
}

; CHECK-LABEL: define {{.*}}@special_loads(
define i32 @special_loads(ptr %p) {
  %ready = call i8 @acquire(ptr %p)
  %value = call i8 @untorn(ptr %p)
  %last = call i32 @lane(ptr %p)
  ret i32 %last
}

; A struct is loaded whole, and one of its fields alone.
; HAZARD: aggregate
; CHECK-LABEL: define {{.*}}@whole_and_field(
define internal i8 @whole_and_field(ptr %p) {
  %whole = load { i8, i16 }, ptr %p, align 1
  %field = load i8, ptr %p
  %second = extractvalue { i8, i16 } %whole, 1
  %low = trunc i16 %second to i8
  %sum = add i8 %field, %low
  ret i8 %sum
}

; CHECK-LABEL: define {{.*}}@loads_struct(
define i8 @loads_struct(ptr %p) {
  %result = call i8 @whole_and_field(ptr %p)
  ret i8 %result
}
