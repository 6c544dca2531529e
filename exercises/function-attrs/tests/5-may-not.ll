declare void @unknown()
declare void @llvm.trap()
declare void @harmless() nounwind willreturn
declare void @may_throw() willreturn
declare void @may_exit() nounwind
declare void @tick() nounwind memory(inaccessiblemem: write)

; An outside function may throw, exit, or call this one back.
; HAZARD: unwind, no-return
; CHECK-LABEL: define {{.*}}@calls_out(
; CHECK-NOT: {{nounwind|willreturn|norecurse}}
define void @calls_out() {
  call void @unknown()
  ret void
}

; It may go round for ever.
; CHECK-LABEL: define {{.*}}@spin(
; CHECK-NOT: willreturn
define void @spin(i1 %stuck) {
entry:
  br label %loop

loop:
  br i1 %stuck, label %loop, label %done

done:
  ret void
}

; So may this, in a cycle that is no natural loop.
; HAZARD: irreducible
; CHECK-LABEL: define {{.*}}@tangle(
; CHECK-NOT: willreturn
define void @tangle(i1 %which, i1 %stuck) {
entry:
  br i1 %which, label %left, label %right

left:
  br label %right

right:
  br i1 %stuck, label %left, label %done

done:
  ret void
}

; It has no loop, and comes back if its callee does. That proves nothing.
; CHECK-LABEL: define {{.*}}@descend(
; CHECK-NOT: {{willreturn|norecurse}}
define void @descend(i1 %stuck) {
entry:
  br i1 %stuck, label %again, label %done

again:
  call void @descend(i1 %stuck)
  ret void

done:
  ret void
}

; A loop that has effects is making progress, however long it goes on.
; HAZARD: volatile
; CHECK-LABEL: define {{.*}}@serve(
; CHECK-NOT: willreturn
define void @serve(ptr %port, i1 %stuck) mustprogress {
entry:
  br label %loop

loop:
  store volatile i8 1, ptr %port
  br i1 %stuck, label %loop, label %done

done:
  ret void
}

; It may stop the program.
; CHECK-LABEL: define {{.*}}@insist(
; CHECK-NOT: willreturn
define void @insist(i1 %holds) {
entry:
  br i1 %holds, label %done, label %fail

fail:
  call void @llvm.trap()
  unreachable

done:
  ret void
}

; Only the middle call may throw, and it is not in the entry.
; HAZARD: unwind
; CHECK-LABEL: define {{.*}}@throws(
; CHECK-NOT: nounwind
define void @throws(i1 %bad) {
entry:
  call void @harmless()
  br i1 %bad, label %fail, label %done

fail:
  call void @may_throw()
  br label %done

done:
  call void @harmless()
  ret void
}

; That a call does not throw is not to say that it comes back.
; HAZARD: no-return
; CHECK-LABEL: define {{.*}}@exits(
; CHECK-NOT: willreturn
define void @exits() {
  call void @harmless()
  call void @may_exit()
  ret void
}

; It has no call of its own that leaves the file, but its second callee does, and may be called
; back.
; CHECK-LABEL: define {{.*}}@twice_removed(
; CHECK-NOT: norecurse
define void @twice_removed() {
  call void @leaf()
  call void @exits()
  ret void
}

; CHECK-LABEL: define {{.*}}@leaf(
define void @leaf() {
  ret void
}

; The pointer may be to any function, this one included.
; HAZARD: indirect-call
; CHECK-LABEL: define {{.*}}@calls_pointer(
; CHECK-NOT: {{nounwind|willreturn|norecurse}}
define void @calls_pointer(ptr %target, i1 %wanted) {
entry:
  br i1 %wanted, label %call, label %done

call:
  call void %target(ptr %target, i1 false)
  ret void

done:
  ret void
}

; Neither of these two calls itself, but each calls the other.
; CHECK-LABEL: define {{.*}}@ping(
; CHECK-NOT: {{willreturn|norecurse}}
define void @ping(i1 %stuck) {
entry:
  br i1 %stuck, label %again, label %done

again:
  call void @pong(i1 %stuck)
  ret void

done:
  ret void
}

; CHECK-LABEL: define {{.*}}@pong(
; CHECK-NOT: {{willreturn|norecurse}}
define void @pong(i1 %stuck) {
  call void @ping(i1 %stuck)
  ret void
}

; The counter may step over its bound for ever. The way back is the branch's second edge.
; HAZARD: wrapping-counter
; CHECK-LABEL: define {{.*}}@steps_over(
; CHECK-NOT: willreturn
define void @steps_over(i8 %bound) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 2
  %there = icmp eq i8 %next, %bound
  br i1 %there, label %done, label %loop

done:
  ret void
}

; A volatile write may be what switches the machine off.
; HAZARD: volatile
; CHECK-LABEL: define {{.*}}@power_off(
; CHECK-NOT: willreturn
define void @power_off(ptr %port) {
  store volatile i8 1, ptr %port
  ret void
}

; A volatile load is progress too, so this may wait for ever.
; HAZARD: volatile
; CHECK-LABEL: define {{.*}}@waits(
; CHECK-NOT: willreturn
define void @waits(ptr %port, i1 %stuck) mustprogress {
entry:
  br label %loop

loop:
  %status = load volatile i8, ptr %port
  br i1 %stuck, label %loop, label %done

done:
  ret void
}

; Its only effect is on memory that this file cannot reach. That may be to end the program.
; HAZARD: no-return
; CHECK-LABEL: define {{.*}}@ticks(
; CHECK-NOT: willreturn
define void @ticks() mustprogress {
  call void @tick()
  ret void
}
