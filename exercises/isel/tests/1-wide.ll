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
; HAZARD: signedness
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

; This is one below the most negative immediate.
; CHECK-LABEL: @too_low:
define i64 @too_low(i64 %x) {
  %r = xor i64 %x, -2147483649
  ret i64 %r
}

; A store extends its immediate too, so these 32 ones would become 64.
; HAZARD: signedness
; CHECK-LABEL: @ones:
define void @ones(ptr %p) {
  store i64 4294967295, ptr %p
  ret void
}

; The most negative number has no positive twin.
; HAZARD: signedness
; CHECK-LABEL: @most_negative:
define i64 @most_negative(i64 %x) {
  %r = xor i64 %x, -9223372036854775808
  ret i64 %r
}

; `source` is asked about floats too. They are not numbers, and -0.0 is not even all zeros.
; HAZARD: float
; CHECK-LABEL: @floats:
define double @floats(ptr %p, double %x) {
  store double -0.0, ptr %p
  %r = fadd double %x, 0.0
  ret double %r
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
