; CHECK-LABEL: @diamond(
; CHECK: getelementptr i8
; CHECK-NEXT: load
; CHECK-NEXT: br
; CHECK: phi
; CHECK-NEXT: store
; CHECK-NOT: store
define void @diamond(ptr %p, i1 %c) {
entry:
  br i1 %c, label %up, label %down
up:
  %q = getelementptr inbounds i8, ptr %p, i64 1
  %x = load i8, ptr %q
  %more = add i8 %x, 1
  store i8 %more, ptr %q
  br label %join
down:
  %r = getelementptr i8, ptr %p, i64 1
  %y = load i8, ptr %r
  %less = sub i8 %y, 1
  store i8 %less, ptr %r
  br label %join
join:
  ret void
}

; CHECK-LABEL: @overwritten(
; CHECK-NOT: store
; CHECK: phi
; CHECK-NEXT: store
define void @overwritten(ptr %p, i8 %x, i1 %c) {
entry:
  store i8 %x, ptr %p
  br i1 %c, label %clear, label %join
clear:
  store i8 0, ptr %p
  br label %join
join:
  ret void
}

; CHECK-LABEL: @read_between(
; CHECK-NOT: phi
define void @read_between(ptr %p, ptr %q, i8 %x, i1 %c) {
entry:
  store i8 %x, ptr %p
  br i1 %c, label %copy, label %join
copy:
  %y = load i8, ptr %q
  store i8 %y, ptr %p
  br label %join
join:
  ret void
}

; CHECK-LABEL: @loaded_after_a_store(
; CHECK-COUNT-2: load
define i8 @loaded_after_a_store(ptr %p, ptr %q, i1 %c) {
entry:
  br i1 %c, label %one, label %other
one:
  store i8 0, ptr %q
  %x = load i8, ptr %p
  ret i8 %x
other:
  %y = load i8, ptr %p
  ret i8 %y
}
