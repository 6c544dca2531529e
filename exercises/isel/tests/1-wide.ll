@int = private constant [4 x i8] c"%d\0A\00"
@long = private constant [5 x i8] c"%ld\0A\00"

; The most negative immediate.
; CHECK-LABEL: @lowest:
; CHECK: xorq $-2147483648,
define i64 @lowest(i64 %x) {
  %r = xor i64 %x, -2147483648
  ret i64 %r
}

; This has 32 bits, but as an immediate it would be extended to a negative number.
; CHECK-LABEL: @bit31:
define i64 @bit31(i64 %x) {
  %r = xor i64 %x, 2147483648
  ret i64 %r
}

; This does not fit at all.
; CHECK-LABEL: @tera:
define i64 @tera(i64 %x) {
  %r = add i64 %x, 1099511627777
  ret i64 %r
}

; In an `i32`, bit 31 is the sign, and fits.
; CHECK-LABEL: @sign:
; CHECK: xorl ${{-?}}2147483648,
define i32 @sign(i32 %x) {
  %r = xor i32 %x, -2147483648
  ret i32 %r
}

; CHECK-LABEL: @main:
define i32 @main() {
  %r0 = call i64 @lowest(i64 1)
  call i32 (ptr, ...) @printf(ptr @long, i64 %r0)
  %r1 = call i64 @bit31(i64 1)
  call i32 (ptr, ...) @printf(ptr @long, i64 %r1)
  %r2 = call i64 @tera(i64 1)
  call i32 (ptr, ...) @printf(ptr @long, i64 %r2)
  %r3 = call i32 @sign(i32 1)
  call i32 (ptr, ...) @printf(ptr @int, i32 %r3)
  ret i32 0
}

declare i32 @printf(ptr, ...)
