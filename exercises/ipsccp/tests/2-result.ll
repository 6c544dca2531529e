declare void @note(i8)

define internal i8 @add(i8 %a, i8 %b) {
  %sum = add i8 %a, %b
  ret i8 %sum
}

; Constants go in, and a constant comes out.
; CHECK-LABEL: define {{.*}}@answer(
; CHECK: ret i8 42
define i8 @answer() {
  %half = call i8 @add(i8 20, i8 1)
  %whole = mul i8 %half, 2
  ret i8 %whole
}

; CHECK-LABEL: define {{.*}}@report(
define internal i8 @report(i8 %x) {
  call void @note(i8 %x)
  ret i8 0
}

; The result is known, but each call must still be made.
; CHECK-LABEL: define {{.*}}@checked(
; CHECK: ret i8 0
define i8 @checked(i8 %x) {
  %first = call i8 @report(i8 %x)
  %second = call i8 @report(i8 9)
  %status = or i8 %first, %second
  ret i8 %status
}

declare i8 @input()

; A function that is only declared has no `ret` to be seen, and may return anything.
; CHECK-LABEL: define {{.*}}@from_outside(
define i8 @from_outside(i1 %ask) {
entry:
  br i1 %ask, label %then, label %join

then:
  %answer = call i8 @input()
  br label %join

join:
  %result = phi i8 [ 7, %entry ], [ %answer, %then ]
  ret i8 %result
}

; So may what is called through a pointer.
; HAZARD: indirect-call
; CHECK-LABEL: define {{.*}}@from_pointer(
define i8 @from_pointer(i1 %ask, i1 %which) {
entry:
  br i1 %ask, label %then, label %join

then:
  %target = select i1 %which, ptr @answer, ptr @input
  %answer = call i8 %target()
  br label %join

join:
  %result = phi i8 [ 7, %entry ], [ %answer, %then ]
  ret i8 %result
}

; Each known result is replaced, even where no arithmetic uses it. The calls stay, and may throw.
; HAZARD: unwind
; CHECK-LABEL: define {{.*}}@notes_status(
; CHECK-COUNT-2: call void @note(i8 0)
define void @notes_status(i8 %x) {
  %first = call i8 @report(i8 %x)
  call void @note(i8 %first)
  %second = tail call i8 @report(i8 %x)
  call void @note(i8 %second)
  ret void
}

; CHECK-LABEL: define {{.*}}@mostly_one(
define internal i8 @mostly_one(i8 %x) {
entry:
  switch i8 %x, label %usual [
    i8 1, label %rare
    i8 2, label %also
  ]

usual:
  ret i8 1

rare:
  ret i8 2

also:
  ret i8 1
}

; Of three `ret`s, one disagrees.
; CHECK-LABEL: define {{.*}}@three_returns(
define i8 @three_returns(i8 %x) {
  %result = call i8 @mostly_one(i8 %x)
  ret i8 %result
}

; A call that expects another type than its callee returns must not be given the callee's constant.
; HAZARD: indirect-call
; CHECK-LABEL: define {{.*}}@misfit(
define i32 @misfit(i1 %never) {
entry:
  %right = call i8 @answer()
  %known = icmp eq i8 %right, 42
  br i1 %known, label %test, label %done

test:
  br i1 %never, label %call, label %done

call:
  %result = call i32 @answer()
  ret i32 %result

done:
  ret i32 0
}
