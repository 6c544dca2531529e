; No path from %hang reaches a `ret`. The branch that leads there must stay.
; CHECK-LABEL: @halt(
; CHECK: br i1 %bad
define i8 @halt(i1 %bad) {
entry:
  br i1 %bad, label %hang, label %pass

hang:
  br label %hang

pass:
  ret i8 0
}

; The loop must stay, but the idle branch inside it need not.
; CHECK-LABEL: @idle_inside(
; CHECK-NOT: br i1 %c
; CHECK: br i1 %again
define void @idle_inside(i1 %c, i1 %again) {
entry:
  br label %header

header:
  br i1 %c, label %then, label %latch

then:
  br label %latch

latch:
  br i1 %again, label %header, label %done

done:
  ret void
}

declare i1 @poll()
declare void @answer()

; The loop has no way out, and the branch inside it decides whether the second call runs.
; CHECK-LABEL: @serve(
; CHECK: br i1
; CHECK: call void @answer
define void @serve(i1 %open) {
entry:
  br i1 %open, label %wait, label %closed

wait:
  %ready = call i1 @poll()
  br i1 %ready, label %work, label %again

work:
  call void @answer()
  br label %again

again:
  br label %wait

closed:
  ret void
}

; %last is above %first in the text, but the edge to it closes no cycle. So the branch goes.
; CHECK-LABEL: @up_the_page(
; CHECK-NOT: br i1
define void @up_the_page(i1 %c) {
entry:
  br label %first

last:
  ret void

first:
  br i1 %c, label %last, label %idle

idle:
  br label %last
}
