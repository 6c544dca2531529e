; BEYOND-LLVM: LLVM does not count the calls of a function that has several.

declare void @note(i32, i32)

; This is within the usual limit.
; CHECK-LABEL: define {{.*}}@log(
define void @log(i32 %x) {
  %next = add i32 %x, 1
  call void @note(i32 %next, i32 1)
  call void @note(i32 %x, i32 2)
  call void @note(i32 %x, i32 3)
  ret void
}

; But it has so many calls that copies would swell the program, and each of these runs only once.
; CHECK-LABEL: @everywhere(
; CHECK-NOT: @note
define void @everywhere() {
  call void @log(i32 0)
  call void @log(i32 1)
  call void @log(i32 2)
  call void @log(i32 3)
  call void @log(i32 4)
  call void @log(i32 5)
  call void @log(i32 6)
  call void @log(i32 7)
  call void @log(i32 8)
  call void @log(i32 9)
  call void @log(i32 10)
  call void @log(i32 11)
  call void @log(i32 12)
  ret void
}

; In a loop the copy is worth having.
; CHECK-LABEL: @often(
; CHECK-NOT: @log
define void @often(i8 %n) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  call void @log(i32 7)
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: define {{.*}}@mix(
define i32 @mix(i32 %a0) {
  %a1 = xor i32 %a0, 3
  %a2 = mul i32 %a1, %a0
  %a3 = xor i32 %a2, 5
  %a4 = mul i32 %a3, %a0
  %a5 = xor i32 %a4, 7
  %a6 = mul i32 %a5, %a0
  %a7 = xor i32 %a6, 9
  %a8 = mul i32 %a7, %a0
  %a9 = xor i32 %a8, 11
  %a10 = mul i32 %a9, %a0
  %a11 = xor i32 %a10, 13
  %a12 = mul i32 %a11, %a0
  %a13 = xor i32 %a12, 15
  %a14 = mul i32 %a13, %a0
  %a15 = xor i32 %a14, 17
  %a16 = mul i32 %a15, %a0
  ret i32 %a16
}

; `@mix` has as many calls, but makes none itself, so its copies leave no call behind.
; CHECK-LABEL: @stirred(
; CHECK-NOT: call
define i32 @stirred(i32 %x0) {
  %x1 = call i32 @mix(i32 %x0)
  %x2 = call i32 @mix(i32 %x1)
  %x3 = call i32 @mix(i32 %x2)
  %x4 = call i32 @mix(i32 %x3)
  %x5 = call i32 @mix(i32 %x4)
  %x6 = call i32 @mix(i32 %x5)
  %x7 = call i32 @mix(i32 %x6)
  %x8 = call i32 @mix(i32 %x7)
  %x9 = call i32 @mix(i32 %x8)
  %x10 = call i32 @mix(i32 %x9)
  %x11 = call i32 @mix(i32 %x10)
  %x12 = call i32 @mix(i32 %x11)
  %x13 = call i32 @mix(i32 %x12)
  ret i32 %x13
}
