@row = global [8 x i32] [i32 3, i32 1, i32 4, i32 1, i32 5, i32 9, i32 2, i32 6]
@int = private constant [4 x i8] c"%d\0A\00"

; The offset of a field is part of the address.
; CHECK-LABEL: @third:
; CHECK-NOT: {{(add|lea|shl|imul)[lq] }}
; CHECK: 8(%
; CHECK-NOT: {{(add|lea|shl|imul)[lq] }}
define i32 @third(ptr %p) {
  %field = getelementptr { i32, i32, i32 }, ptr %p, i64 0, i32 2
  %r = load i32, ptr %field
  ret i32 %r
}

; Offsets add up, and may be negative.
; CHECK-LABEL: @before:
; CHECK-NOT: {{(add|lea|shl|imul)[lq] }}
; CHECK: -4(%
; CHECK-NOT: {{(add|lea|shl|imul)[lq] }}
define void @before(ptr %p, i32 %x) {
  %ahead = getelementptr i8, ptr %p, i64 8
  %back = getelementptr i32, ptr %ahead, i64 -3
  store i32 %x, ptr %back
  ret void
}

; Each user covers the address for itself, even in another block.
; CHECK-LABEL: @take:
; CHECK-NOT: {{(add|lea|shl|imul)[lq] }}
define i32 @take(ptr %p, i1 %clear) {
entry:
  %field = getelementptr i32, ptr %p, i64 1
  %r = load i32, ptr %field
  br i1 %clear, label %then, label %done

then:
  store i32 0, ptr %field
  br label %done

done:
  ret i32 %r
}

; CHECK-LABEL: @main:
define i32 @main() {
  %r0 = call i32 @third(ptr @row)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r0)
  call void @before(ptr getelementptr (i32, ptr @row, i64 2), i32 8)
  %r2 = call i32 @take(ptr @row, i1 true)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r2)
  %r3 = call i32 @take(ptr @row, i1 false)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r3)
  ret i32 0
}

declare i32 @printf(ptr, ...)
