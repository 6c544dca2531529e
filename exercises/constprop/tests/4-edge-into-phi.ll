; The branch in %test never goes to %join. Without that edge the phi has only the value 1, but it
; was visited earlier, so it has to be visited again.
; CHECK-LABEL: @lost_edge(
; CHECK-NOT: phi
; CHECK: ret i32 101
define i32 @lost_edge() {
entry:
  br label %test

join:
  %value = phi i32 [ 0, %test ], [ 1, %then ]
  %result = add i32 %value, 100
  ret i32 %result

then:
  br label %join

test:
  br i1 true, label %then, label %join
}

; Every phi of the block has lost an entry, and not only the first.
; CHECK-LABEL: @two_phis(
; CHECK-NOT: phi
; CHECK: ret i32 3
define i32 @two_phis() {
entry:
  br label %test
join:
  %a = phi i32 [ 0, %test ], [ 1, %then ]
  %b = phi i32 [ 0, %test ], [ 2, %then ]
  %result = add i32 %a, %b
  ret i32 %result
then:
  br label %join
test:
  br i1 true, label %then, label %join
}
