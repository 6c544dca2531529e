; The outer loop has the blocks of the inner one, and the one before it too.
; CHECK-LABEL: @nest:
; CHECK: loop(%outer) = %before %body %inner %latch %outer
; CHECK: loop(%inner) = %body %inner
; CHECK: parent(%inner) = %outer
define void @nest(i1 %a, i1 %b) {
entry:
  br label %outer

outer:
  br i1 %a, label %before, label %done

before:
  br label %inner

inner:
  br i1 %b, label %body, label %latch

body:
  br label %inner

latch:
  br label %outer

done:
  ret void
}

; The search for %outer comes to the inner loop by two exits, and must leave it by both ways in.
; HAZARD: several-exits
; CHECK-LABEL: @in_and_out:
; CHECK: loop(%outer) = %body %inner %latch %left %outer %right{{$}}
; CHECK: loop(%inner) = %body %inner{{$}}
define void @in_and_out(i1 %a, i1 %b) {
entry:
  br label %outer

outer:
  br i1 %a, label %left, label %right

left:
  br label %inner

right:
  br label %inner

inner:
  br i1 %a, label %body, label %latch

body:
  br i1 %b, label %inner, label %latch

latch:
  br label %outer
}
