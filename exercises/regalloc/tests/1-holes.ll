; REGISTERS: 4

; Each arm has values of its own, which fit in the holes of those that the other arm needs.
; CHECK-LABEL: @arms:
; CHECK-NOT: {{mov.*\(%r[sb]p\)}}
define i32 @arms(i32 %x, i32 %y) {
entry:
  %is_less = icmp slt i32 %x, %y
  br i1 %is_less, label %left, label %right

left:
  %a = mul i32 %x, 1001
  %b = mul i32 %x, 1003
  %c = xor i32 %a, %b
  ret i32 %c

right:
  %d = mul i32 %y, 1005
  %e = mul i32 %y, 1007
  %f = xor i32 %d, %e
  ret i32 %f
}

; %a, %b and %c have holes all through %own, whose three values fit there. Linear scan would spill.
; CHECK-LABEL: @lodgers:
; CHECK-NOT: {{mov.*\(%r[sb]p\)}}
define void @lodgers(i1 %which) {
entry:
  %a = load volatile i32, ptr @port
  %b = load volatile i32, ptr @port
  %c = load volatile i32, ptr @port
  br i1 %which, label %own, label %kept

own:
  %d = load volatile i32, ptr @port
  %e = load volatile i32, ptr @port
  %f = load volatile i32, ptr @port
  store volatile i32 %d, ptr @port
  store volatile i32 %e, ptr @port
  store volatile i32 %f, ptr @port
  ret void

kept:
  store volatile i32 %a, ptr @port
  store volatile i32 %b, ptr @port
  store volatile i32 %c, ptr @port
  ret void
}

@port = internal global i32 0

; CHECK-LABEL: @main:
define i32 @main() {
  %first = call i32 @arms(i32 1, i32 2)
  call i32 (ptr, ...) @printf(ptr @format, i32 %first)
  %second = call i32 @arms(i32 2, i32 1)
  call i32 (ptr, ...) @printf(ptr @format, i32 %second)
  ret i32 0
}

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)
