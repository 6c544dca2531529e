declare void @note(i32, i32)

define i32 @obey(i8 %command, i32 %x) {
entry:
  switch i8 %command, label %report [
    i8 1, label %halve
  ]

halve:
  %n = phi i32 [ %x, %entry ], [ %half, %halve ]
  %half = lshr i32 %n, 1
  %more = icmp ugt i32 %half, 9
  br i1 %more, label %halve, label %done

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
  ret i32 0

done:
  ret i32 %half
}

; The `switch` is decided. The case that is left has a loop, whose block counts once.
; CHECK-LABEL: @shrink(
; CHECK-NOT: @obey
define i32 @shrink(i32 %x) {
  %result = call i32 @obey(i8 1, i32 %x)
  ret i32 %result
}

; No case has this value, so the large default is what is left.
; CHECK-LABEL: define {{.*}}@by_default(
; CHECK: call i32 @obey(
define i32 @by_default(i32 %x) {
  %result = call i32 @obey(i8 2, i32 %x)
  ret i32 %result
}
