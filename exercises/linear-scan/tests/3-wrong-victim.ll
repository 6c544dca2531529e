; REGISTERS: 3

; %y and %n outlive a division. To spill a value that is in `rax` or `rdx` gains them nothing.
define i32 @crowd(i32 %x, i32 %y, i32 %z, i32 %n) {
  %a = mul i32 %x, 1001
  %b = xor i32 %a, %z
  %odd = or i32 %b, 1
  %quotient = udiv i32 %n, %odd
  %c = sub i32 %quotient, %y
  %d = xor i32 %c, %n
  %e = add i32 %d, %a
  ret i32 %e
}

; The integers run short while %scale, which ends last, is active. Its register is no use to them.
define double @mixed(double %scale, i32 %x, i32 %y, i32 %z) {
  %a = mul i32 %x, 1001
  %b = xor i32 %a, %z
  %c = sub i32 %b, %y
  %d = xor i32 %c, %x
  %e = sub i32 %d, %z
  %whole = sitofp i32 %e to double
  %result = fdiv double %whole, %scale
  ret double %result
}

define i32 @main() {
  %result = call i32 @crowd(i32 1, i32 2, i32 3, i32 100000)
  %scaled = call double @mixed(double 2.0, i32 1, i32 2, i32 3)
  %rounded = fptosi double %scaled to i32
  call i32 (ptr, ...) @printf(ptr @format, i32 %rounded)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
