@row = global [8 x i32] [i32 3, i32 1, i32 4, i32 1, i32 5, i32 9, i32 2, i32 6]
@int = private constant [4 x i8] c"%d\0A\00"

; The size of an element is the scale.
; CHECK-LABEL: @element:
; CHECK-NOT: {{(add|lea|shl|imul)[lq] }}
; CHECK: ,4)
; CHECK-NOT: {{(add|lea|shl|imul)[lq] }}
define i32 @element(ptr %a, i64 %i) {
  %p = getelementptr i32, ptr %a, i64 %i
  %r = load i32, ptr %p
  ret i32 %r
}

; Bytes need no scale.
; CHECK-LABEL: @byte:
; CHECK-NOT: {{(add|lea|shl|imul)[lq] }}
define i8 @byte(ptr %a, i64 %i) {
  %p = getelementptr i8, ptr %a, i64 %i
  %r = load i8, ptr %p
  ret i8 %r
}

; A field of an element has all three parts.
; CHECK-LABEL: @second:
; CHECK-NOT: {{(add|lea|shl|imul)[lq] }}
; CHECK: 4({{.*}},8)
; CHECK-NOT: {{(add|lea|shl|imul)[lq] }}
define i32 @second(ptr %pairs, i64 %i) {
  %p = getelementptr { i32, i32 }, ptr %pairs, i64 %i, i32 1
  %r = load i32, ptr %p
  ret i32 %r
}

; In `a[i + 3]` the 3 counts elements, so the offset is 12.
; CHECK-LABEL: @ahead:
; CHECK-NOT: {{(add|lea|shl|imul)[lq] }}
; CHECK: 12({{.*}},4)
; CHECK-NOT: {{(add|lea|shl|imul)[lq] }}
define i32 @ahead(ptr %a, i64 %i) {
  %j = add i64 %i, 3
  %p = getelementptr i32, ptr %a, i64 %j
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @main:
define i32 @main() {
  %r0 = call i32 @element(ptr @row, i64 5)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r0)
  %r1 = call i8 @byte(ptr @row, i64 8)
  %w1 = zext i8 %r1 to i32
  call i32 (ptr, ...) @printf(ptr @int, i32 %w1)
  %r2 = call i32 @second(ptr @row, i64 2)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r2)
  %r3 = call i32 @ahead(ptr @row, i64 -1)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r3)
  ret i32 0
}

declare i32 @printf(ptr, ...)
