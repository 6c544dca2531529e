declare void @log()

; Nothing leads to %noisy once the branch is decided. When that block goes, so does its entry in
; the phi, and the result is known.
; CHECK-LABEL: @quiet(
; CHECK-NOT: @log
; CHECK: ret i32 20
define i32 @quiet() {
entry:
  %debug = icmp ne i32 0, 0
  br i1 %debug, label %noisy, label %silent

noisy:
  call void @log()
  br label %join

silent:
  br label %join

join:
  %level = phi i32 [ 1, %noisy ], [ 2, %silent ]
  %result = mul i32 %level, 10
  ret i32 %result
}

; Here the phi is visited before the dead arm goes, so it has to be visited again.
; CHECK-LABEL: @phi_first(
; CHECK-NOT: phi
; CHECK: ret i32 2
define i32 @phi_first() {
entry:
  br i1 false, label %noisy, label %join
join:
  %level = phi i32 [ 1, %noisy ], [ 2, %entry ]
  ret i32 %level
noisy:
  call void @log()
  br label %join
}
