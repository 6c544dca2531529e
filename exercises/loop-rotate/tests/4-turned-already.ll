declare i1 @more()
declare i1 @failed()

; This loop has a test at its bottom. Turning it again would only copy code.
; CHECK-LABEL: @do_while(
; CHECK: call i1 @failed
; CHECK-NOT: call i1 @failed
define void @do_while() {
entry:
  br label %header

header:
  %stop = call i1 @failed()
  br i1 %stop, label %done, label %latch

latch:
  %go = call i1 @more()
  br i1 %go, label %header, label %done

done:
  ret void
}

; The header of this loop has no way out, so it has no test to move.
; CHECK-LABEL: @no_test(
define void @no_test(i1 %c) {
entry:
  br label %header

header:
  br i1 %c, label %left, label %right

left:
  %stop = call i1 @failed()
  br i1 %stop, label %done, label %right

right:
  br label %header

done:
  ret void
}

; This latch leaves by its first target, in a `switch`.
; CHECK-LABEL: @switches(
; CHECK: call i1 @more
; CHECK-NOT: call i1 @more
define void @switches(i8 %k) {
entry:
  br label %header

header:
  %go = call i1 @more()
  br i1 %go, label %latch, label %done

latch:
  %stop = call i1 @failed()
  %why = select i1 %stop, i8 %k, i8 0
  switch i8 %why, label %done [ i8 0, label %header ]

done:
  ret void
}

; This loop is all header.
; CHECK-LABEL: @one_block(
; CHECK: call i1 @more
; CHECK-NOT: call i1 @more
define void @one_block() {
entry:
  br label %header

header:
  %go = call i1 @more()
  br i1 %go, label %header, label %done

done:
  ret void
}

; The first two loops are left alone, and the third is still turned.
; CHECK-LABEL: @third(
; CHECK-COUNT-2: call i1 @more
define void @third() {
entry:
  br label %first

first:
  %a = call i1 @failed()
  br i1 %a, label %first, label %second

second:
  %b = call i1 @failed()
  br i1 %b, label %done, label %latch

latch:
  %c = call i1 @failed()
  br i1 %c, label %second, label %header

header:
  %go = call i1 @more()
  br i1 %go, label %body, label %done

body:
  call i1 @failed()
  br label %header

done:
  ret void
}

; Both ways from this header stay in the loop, and each reads its phi. Neither is the start of a
; body.
; CHECK-LABEL: @fork(
define i8 @fork() {
entry:
  br label %header

header:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %go = call i1 @more()
  br i1 %go, label %left, label %right

left:
  %full = icmp ugt i8 %i, 3
  br i1 %full, label %done, label %latch

right:
  %over = icmp ugt i8 %i, 5
  br i1 %over, label %done, label %latch

latch:
  %next = add i8 %i, 1
  br label %header

done:
  ret i8 %i
}
