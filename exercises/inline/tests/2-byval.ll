%pair = type { i32, i32 }

define internal i32 @spoil(ptr byval(%pair) align 16 %copy) {
  %second = getelementptr %pair, ptr %copy, i32 0, i32 1
  %value = load i32, ptr %second, align 4
  store i32 -1, ptr %copy, align 16
  ret i32 %value
}

; The callee writes to its own copy of the struct, which is aligned as `align` says.
; HAZARD: byval, alignment
; CHECK-LABEL: @keeps_its_pair(
; CHECK-NOT: call {{.*}}@spoil
; CHECK: ret i32
define i32 @keeps_its_pair(i32 %a, i32 %b) {
  %mine = alloca %pair, align 16
  %second = getelementptr %pair, ptr %mine, i32 0, i32 1
  store i32 %a, ptr %mine, align 4
  store i32 %b, ptr %second, align 4
  %value = call i32 @spoil(ptr byval(%pair) align 16 %mine)
  %first = load i32, ptr %mine, align 4
  %sum = add i32 %first, %value
  ret i32 %sum
}

@total = global i64 0, align 8

define internal i64 @add_old(ptr byval(i64) readonly %old) {
  store i64 1, ptr @total, align 8
  %value = load i64, ptr %old, align 8
  ret i64 %value
}

; The callee only reads its copy, but the original changes meanwhile. No `align` is given, so the
; copy is aligned as its type is.
; HAZARD: byval, alignment
; CHECK-LABEL: define {{.*}}@original_changes(
define i64 @original_changes() {
  %value = call i64 @add_old(ptr byval(i64) @total)
  ret i64 %value
}

define internal i8 @use_up(i8 %step, ptr byval([3 x i8]) align 8 %copy) {
  %last = getelementptr i8, ptr %copy, i64 2
  %value = load i8, ptr %last, align 2
  store i8 0, ptr %last, align 2
  %less = lshr i8 %value, %step
  ret i8 %less
}

; The slot for the copy is made once, but is filled on every trip, to its last byte.
; HAZARD: byval, late-alloca
; CHECK-LABEL: define {{.*}}@copies_each_time(
define i8 @copies_each_time(i8 %x) {
entry:
  %mine = alloca [3 x i8], align 8
  %last = getelementptr i8, ptr %mine, i64 2
  br label %loop

loop:
  %now = phi i8 [ %x, %entry ], [ %less, %loop ]
  store i8 %now, ptr %last, align 1
  %less = call i8 @use_up(i8 1, ptr byval([3 x i8]) align 8 %mine)
  %more = icmp ugt i8 %less, 3
  br i1 %more, label %loop, label %done

done:
  ret i8 %less
}

; It is the callee that says how its copy is aligned, even if the call does not repeat that.
; HAZARD: alignment
; CHECK-LABEL: define {{.*}}@says_less(
define i32 @says_less(ptr align 16 %pair) {
  %value = call i32 @spoil(ptr byval(%pair) %pair)
  ret i32 %value
}

define internal void @make(ptr sret(%pair) %result, i32 %x) {
  store i32 %x, ptr %result, align 4
  ret void
}

; `sret` names a type too, but makes no copy: the callee fills the caller's own memory.
; HAZARD: sret
; CHECK-LABEL: define {{.*}}@receives(
define i32 @receives(i32 %x) {
  %mine = alloca %pair, align 4
  call void @make(ptr sret(%pair) %mine, i32 %x)
  %first = load i32, ptr %mine, align 4
  ret i32 %first
}
