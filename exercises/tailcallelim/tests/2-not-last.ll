; The call comes last, but what is returned is not its result.
define i8 @ignores(i8 %n) {
entry:
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %more

more:
  %less = lshr i8 %n, 1
  %rest = call i8 @ignores(i8 %less)
  ret i8 %n

done:
  ret i8 7
}

; The callee reads this frame's slot after it has written its own. One slot cannot serve both.
; HAZARD: escape
define i8 @lends(i8 %n, ptr %outer) {
entry:
  %slot = alloca i8, align 1
  store i8 %n, ptr %slot, align 1
  %seen = load i8, ptr %outer, align 1
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %more

more:
  %less = lshr i8 %n, 1
  %rest = call i8 @lends(i8 %less, ptr %slot)
  ret i8 %rest

done:
  ret i8 %seen
}

; The load is not used, but it is volatile, and must come once for each call, after the stores.
; HAZARD: volatile
define void @polls(i8 %n, ptr %port) {
entry:
  store volatile i8 %n, ptr %port, align 1
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %more

more:
  %less = lshr i8 %n, 1
  call void @polls(i8 %less, ptr %port)
  %status = load volatile i8, ptr %port, align 1
  ret void

done:
  ret void
}

; The stores happen on the way out, so the outermost call has the last word.
; HAZARD: atomic
define i8 @publishes(i8 %n, ptr %p) {
entry:
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %more

more:
  %less = lshr i8 %n, 1
  %rest = call i8 @publishes(i8 %less, ptr %p)
  store atomic i8 %n, ptr %p release, align 1
  ret i8 %rest

done:
  ret i8 0
}

; A branch follows the call, and one of its arms returns something else.
define i8 @tests_result(i8 %n) {
entry:
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %more

more:
  %less = lshr i8 %n, 1
  %rest = call i8 @tests_result(i8 %less)
  %big = icmp ugt i8 %n, 3
  br i1 %big, label %done, label %pass_on

pass_on:
  ret i8 %rest

done:
  ret i8 %n
}

; The pointer that is called last may be this function, and may be another.
; HAZARD: indirect-call
define i8 @maybe_itself(i8 %n, i1 %again) {
  %target = select i1 %again, ptr @maybe_itself, ptr @negate
  %more = add i8 %n, 1
  %result = call i8 %target(i8 %more, i1 false)
  ret i8 %result
}

define internal i8 @negate(i8 %n, i1 %unused) {
  %result = sub i8 0, %n
  ret i8 %result
}

; The call does not fit the signature, which is no error as long as it does not run.
; HAZARD: indirect-call
define i8 @misfit(i1 %never) {
entry:
  br i1 %never, label %more, label %done

more:
  %result = call i8 @misfit(i32 1)
  ret i8 %result

done:
  ret i8 0
}

; `notail` forbids the use of this frame for the call.
; CHECK-LABEL: define {{.*}}@keeps_frames(
; CHECK: notail call
define i8 @keeps_frames(i8 %n) {
entry:
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %more

more:
  %less = lshr i8 %n, 1
  %rest = notail call i8 @keeps_frames(i8 %less)
  ret i8 %rest

done:
  ret i8 0
}
