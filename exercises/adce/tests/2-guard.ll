declare void @show(i8)

; The call uses nothing from the branches, but both decide whether it runs.
define void @guarded(i1 %a, i1 %b) {
entry:
  br i1 %a, label %test, label %outer

test:
  br i1 %b, label %then, label %inner

then:
  call void @show(i8 1)
  br label %inner

inner:
  br label %outer

outer:
  ret void
}

; The call runs whichever way the inner branch goes. Only the outer one is needed.
; CHECK-LABEL: @half_needed(
; CHECK-NOT: br i1 %b
define void @half_needed(i1 %a, i1 %b) {
entry:
  br i1 %a, label %test, label %outer

test:
  br i1 %b, label %then, label %inner

then:
  br label %inner

inner:
  call void @show(i8 1)
  br label %outer

outer:
  ret void
}

; %shared can be reached from two branches, and each decides whether it runs.
; CHECK-LABEL: @two_deciders(
define void @two_deciders(i1 %a, i1 %b, i1 %c) {
entry:
  br i1 %a, label %left, label %right

left:
  br i1 %b, label %shared, label %done

right:
  br i1 %c, label %done, label %shared

shared:
  call void @show(i8 1)
  br label %done

done:
  ret void
}

; A switch decides too, and needs its key.
; HAZARD: double-edge
; CHECK-LABEL: @some_cases(
define void @some_cases(i2 %n) {
entry:
  %key = add i2 %n, 1
  switch i2 %key, label %done [
    i2 0, label %then
    i2 1, label %then
  ]

then:
  call void @show(i8 1)
  br label %done

done:
  ret void
}

; The branch decides whether its own block runs again.
; CHECK-LABEL: @repeats(
define void @repeats(i2 %n) mustprogress {
entry:
  br label %loop

loop:
  %i = phi i2 [ 0, %entry ], [ %next, %loop ]
  call void @show(i8 1)
  %next = add i2 %i, 1
  %more = icmp ult i2 %i, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}
