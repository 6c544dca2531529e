declare void @note(i32, i32)

define i32 @step(i32 %x, i32 %level) {
entry:
  %bits = and i32 %level, 6
  %verbose = icmp ne i32 %bits, 0
  br i1 %verbose, label %report, label %done

report:
  call void @note(i32 %x, i32 1)
  call void @note(i32 %x, i32 2)
  call void @note(i32 %x, i32 3)
  call void @note(i32 %x, i32 4)
  call void @note(i32 %x, i32 5)
  call void @note(i32 %x, i32 6)
  call void @note(i32 %x, i32 7)
  call void @note(i32 %x, i32 8)
  call void @note(i32 %x, i32 9)
  call void @note(i32 %x, i32 10)
  call void @note(i32 %x, i32 11)
  call void @note(i32 %x, i32 12)
  call void @note(i32 %x, i32 13)
  br label %done

done:
  %next = add i32 %x, 1
  ret i32 %next
}

; With this level the large arm is never reached, so the call is cheap.
; CHECK-LABEL: @quiet(
; CHECK-NOT: @step
define i32 @quiet(i32 %x) {
  %result = call i32 @step(i32 %x, i32 1)
  ret i32 %result
}

; This level is a constant too, but one that leads into the large arm.
; CHECK-LABEL: @loud(
; CHECK: call i32 @step(
define i32 @loud(i32 %x) {
  %result = call i32 @step(i32 %x, i32 4)
  ret i32 %result
}

; Here the constant is in a parameter that decides nothing.
; CHECK-LABEL: @unknown(
; CHECK: call i32 @step(
define i32 @unknown(i32 %level) {
  %result = call i32 @step(i32 1, i32 %level)
  ret i32 %result
}

; CHECK-LABEL: define {{.*}}@unless(
define void @unless(i32 %x, i1 %skip) {
entry:
  br i1 %skip, label %done, label %report

report:
  call void @note(i32 %x, i32 1)
  call void @note(i32 %x, i32 2)
  call void @note(i32 %x, i32 3)
  call void @note(i32 %x, i32 4)
  call void @note(i32 %x, i32 5)
  call void @note(i32 %x, i32 6)
  call void @note(i32 %x, i32 7)
  call void @note(i32 %x, i32 8)
  call void @note(i32 %x, i32 9)
  call void @note(i32 %x, i32 10)
  call void @note(i32 %x, i32 11)
  call void @note(i32 %x, i32 12)
  call void @note(i32 %x, i32 13)
  br label %done

done:
  ret void
}

; Nothing decides the branch, so both of its arms count.
; CHECK-LABEL: define {{.*}}@undecided(
; CHECK: call void @unless(
define void @undecided(i32 %x, i1 %skip) {
  call void @unless(i32 %x, i1 %skip)
  ret void
}
