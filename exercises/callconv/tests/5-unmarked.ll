; These calls have no mark, but there is no slot to protect, so given code adds one.
; CHECK-LABEL: @is_even:
; CHECK-NOT: call
define internal i32 @is_even(i32 %n) {
entry:
  %stop = icmp eq i32 %n, 0
  br i1 %stop, label %done, label %more

more:
  %less = sub i32 %n, 1
  %inner = call i32 @is_odd(i32 %less)
  br label %done

done:
  %r = phi i32 [ 1, %entry ], [ %inner, %more ]
  ret i32 %r
}

; So the two functions take turns in one frame.
; CHECK-LABEL: @is_odd:
; CHECK-NOT: call
define internal i32 @is_odd(i32 %n) {
entry:
  %stop = icmp eq i32 %n, 0
  br i1 %stop, label %done, label %more

more:
  %less = sub i32 %n, 1
  %r = call i32 @is_even(i32 %less)
  ret i32 %r

done:
  ret i32 0
}

; CHECK-LABEL: @main:
define i32 @main() {
  %status = call i32 @is_even(i32 1000)
  ret i32 %status
}
