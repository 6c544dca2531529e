; REGISTERS: 4

; The division leaves only `rcx` for %x in the first loop, and the shift needs `rcx` in the second.
; So %x must be split twice.
define i32 @move_house(i32 %x) {
entry:
  br label %first

first:
  %i = phi i32 [ 0, %entry ], [ %up, %first ]
  %quotient = udiv i32 %i, %x
  store volatile i32 %quotient, ptr @sink
  %up = add i32 %i, 1
  %more = icmp ult i32 %up, 30
  br i1 %more, label %first, label %second

second:
  %j = phi i32 [ %up, %first ], [ %down, %second ]
  %shifted = shl i32 1, %j
  %mixed = xor i32 %shifted, %x
  store volatile i32 %mixed, ptr @sink
  %down = add i32 %j, -1
  %again = icmp ne i32 %down, 0
  br i1 %again, label %second, label %done

done:
  ret i32 %down
}

@sink = internal global i32 0

define i32 @main() {
  %result = call i32 @move_house(i32 7)
  ret i32 %result
}
