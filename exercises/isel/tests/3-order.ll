@row = global [8 x i32] [i32 3, i32 1, i32 4, i32 1, i32 5, i32 9, i32 2, i32 6]
@int = private constant [4 x i8] c"%d\0A\00"

; The store may change what `%p` points at, so the load must stay before it.
; CHECK-LABEL: @stale:
define i32 @stale(ptr %p, ptr %q, i32 %x) {
  %old = load i32, ptr %p
  store i32 0, ptr %q
  %r = sub i32 %x, %old
  ret i32 %r
}

; The same goes for `*p += x`.
; CHECK-LABEL: @undo:
define void @undo(ptr %p, ptr %q, i32 %x) {
  %old = load i32, ptr %p
  store i32 0, ptr %q
  %new = add i32 %old, %x
  store i32 %new, ptr %p
  ret void
}

; The new value is needed in a register as well.
; CHECK-LABEL: @count:
define i32 @count(ptr %p) {
  %old = load i32, ptr %p
  %new = add i32 %old, 1
  store i32 %new, ptr %p
  ret i32 %new
}

; A volatile load happens exactly once.
; HAZARD: volatile
; CHECK-LABEL: @sensor:
; CHECK: {{\(%r([^s]|si)}}
; CHECK-NOT: {{\(%r([^s]|si)}}
define i32 @sensor(ptr %p, i32 %x) {
  %y = load volatile i32, ptr %p
  %r = sub i32 %x, %y
  ret i32 %r
}

; To add into memory would read it a second time.
; HAZARD: volatile
; CHECK-LABEL: @tick:
; CHECK-NOT: {{add.*, .*\(%r([^s]|si)}}
define void @tick(ptr %p, i32 %x) {
  %old = load volatile i32, ptr %p
  %new = add i32 %old, %x
  store i32 %new, ptr %p
  ret void
}

; Another thread may write after the fence, so the load stays before it.
; HAZARD: atomic
; CHECK-LABEL: @fenced:
; CHECK: mfence
; CHECK-NOT: {{\(%r([^s]|si)}}
define i32 @fenced(ptr %p, i32 %x) {
  %y = load i32, ptr %p
  fence seq_cst
  %r = sub i32 %x, %y
  ret i32 %r
}

; An atomic load happens exactly once, too.
; HAZARD: atomic
; CHECK-LABEL: @shared:
; CHECK: {{\(%r([^s]|si)}}
; CHECK-NOT: {{\(%r([^s]|si)}}
define i32 @shared(ptr %p, i32 %x) {
  %y = load atomic i32, ptr %p acquire, align 4
  %r = sub i32 %x, %y
  ret i32 %r
}

; A call may write to memory, as a store does.
; CHECK-LABEL: @before_call:
define i32 @before_call(ptr %p, i32 %x) {
  %old = load i32, ptr %p
  call void @undo(ptr %p, ptr %p, i32 1)
  %r = sub i32 %x, %old
  ret i32 %r
}

; Here the store is in a block between the two.
; CHECK-LABEL: @other_block:
define i32 @other_block(ptr %p, i32 %x, i1 %clear) {
entry:
  %old = load i32, ptr %p
  br i1 %clear, label %then, label %done

then:
  store i32 77, ptr %p
  br label %done

done:
  %r = sub i32 %x, %old
  ret i32 %r
}

; CHECK-LABEL: @main:
define i32 @main() {
  call void @undo(ptr @row, ptr @row, i32 5)
  %r1 = call i32 @count(ptr @row)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r1)
  %r2 = call i32 @sensor(ptr @row, i32 0)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r2)
  %r3 = call i32 @stale(ptr @row, ptr @row, i32 50)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r3)
  ret i32 0
}

declare i32 @printf(ptr, ...)
