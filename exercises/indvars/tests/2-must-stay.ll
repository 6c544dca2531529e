; This never ends if `%n` is odd, and has made no promise.
; HAZARD: wrapping-counter
; CHECK-LABEL: @may_spin(
; CHECK: br i1
define void @may_spin(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ne i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 2
  br label %loop

done:
  ret void
}

; The outer loop is counted, but the inner one may never end.
; CHECK-LABEL: @inner_spins(
; CHECK: br i1
define void @inner_spins(i8 %n) {
entry:
  br label %outer

outer:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  br label %inner

inner:
  %k = phi i8 [ %n, %outer ], [ %on, %inner ]
  %on = add i8 %k, 2
  %again = icmp ne i8 %on, 0
  br i1 %again, label %inner, label %latch

latch:
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 3
  br i1 %more, label %outer, label %done

done:
  ret void
}

; A power has no closed form here, so the loop is still needed.
; CHECK-LABEL: @power(
define i8 @power(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %sum = phi i8 [ 1, %entry ], [ %total, %body ]
  %more = icmp ult i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %total = mul i8 %sum, 3
  %next = add i8 %i, 1
  br label %loop

done:
  ret i8 %sum
}

; The result tells which exit was taken.
; HAZARD: several-exits
; CHECK-LABEL: @which(
define i8 @which(i8 %a) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %hit = icmp eq i8 %i, %a
  br i1 %hit, label %done, label %latch

latch:
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 10
  br i1 %more, label %loop, label %done

done:
  %found = phi i8 [ 1, %loop ], [ 0, %latch ]
  ret i8 %found
}

; The first phi is settled, but the second is not.
; CHECK-LABEL: @second_phi(
define i8 @second_phi(i8 %a) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %hit = icmp eq i8 %i, %a
  br i1 %hit, label %done, label %latch

latch:
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 10
  br i1 %more, label %loop, label %done

done:
  %same = phi i8 [ 5, %loop ], [ 5, %latch ]
  %found = phi i8 [ 1, %loop ], [ 0, %latch ]
  %both = add i8 %same, %found
  ret i8 %both
}

; Of three ways out, only the middle one gives another value.
; CHECK-LABEL: @middle(
define i8 @middle(i4 %a, i4 %b) {
entry:
  br label %loop

loop:
  %i = phi i4 [ 0, %entry ], [ %next, %latch ]
  %first = icmp eq i4 %i, %a
  br i1 %first, label %done, label %body

body:
  %second = icmp eq i4 %i, %b
  br i1 %second, label %done, label %latch

latch:
  %next = add i4 %i, 1
  %more = icmp ne i4 %next, 7
  br i1 %more, label %loop, label %done

done:
  %found = phi i8 [ 0, %loop ], [ 1, %body ], [ 0, %latch ]
  ret i8 %found
}

; It leaves no value behind, but it decides where the program goes on.
; CHECK-LABEL: @two_ends(
define i8 @two_ends(i8 %a) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %hit = icmp eq i8 %i, %a
  br i1 %hit, label %found, label %latch

latch:
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 10
  br i1 %more, label %loop, label %done

done:
  ret i8 0

found:
  ret i8 1
}

; The cycle inside has two ways in, so it is no inner loop. It may still never end.
; HAZARD: irreducible
; CHECK-LABEL: @tangle(
; CHECK: br i1 %spin
define void @tangle(i1 %c, i1 %spin) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  br i1 %c, label %left, label %right

left:
  br label %right

right:
  br i1 %spin, label %left, label %latch

latch:
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 3
  br i1 %more, label %loop, label %done

done:
  ret void
}

; The slot of the last round is used after the loop.
; HAZARD: late-alloca
; CHECK-LABEL: @slot(
define i8 @slot() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %slot = alloca i8
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  store i8 7, ptr %slot
  %x = load i8, ptr %slot
  ret i8 %x
}
