@row = global [8 x i32] [i32 3, i32 1, i32 4, i32 1, i32 5, i32 9, i32 2, i32 6]
@int = private constant [4 x i8] c"%d\0A\00"
@long = private constant [5 x i8] c"%ld\0A\00"

; The `sub` reads memory itself.
; CHECK-LABEL: @minus:
; CHECK: subl ({{.*}}), %
define i32 @minus(i32 %x, ptr %p) {
  %y = load i32, ptr %p
  %r = sub i32 %x, %y
  ret i32 %r
}

; One instruction covers the load, and the load's address.
; CHECK-LABEL: @mix:
; CHECK: xorl 4({{.*}},4), %
define i32 @mix(i32 %x, ptr %a, i64 %i) {
  %p = getelementptr i32, ptr %a, i64 %i
  %q = getelementptr i32, ptr %p, i64 1
  %y = load i32, ptr %q
  %r = xor i32 %y, %x
  ret i32 %r
}

; A load and its extension are one instruction.
; CHECK-LABEL: @widen:
; CHECK: movslq (
define i64 @widen(ptr %p) {
  %x = load i32, ptr %p
  %r = sext i32 %x to i64
  ret i64 %r
}

; CHECK-LABEL: @main:
define i32 @main() {
  %r0 = call i32 @minus(i32 10, ptr @row)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r0)
  %r1 = call i32 @mix(i32 1, ptr @row, i64 4)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r1)
  %r2 = call i64 @widen(ptr @row)
  call i32 (ptr, ...) @printf(ptr @long, i64 %r2)
  ret i32 0
}

declare i32 @printf(ptr, ...)
