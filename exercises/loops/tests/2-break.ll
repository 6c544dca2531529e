; %found is between the braces in C, and the header dominates it. But it never comes back, so it is
; outside.
; HAZARD: several-exits
; CHECK-LABEL: @break:
; CHECK: loop(%header) = %body %header %latch
; CHECK: exits(%header) = %done %found
define void @break(i1 %a, i1 %b) {
entry:
  br label %header

header:
  br i1 %a, label %body, label %done

body:
  br i1 %b, label %found, label %latch

found:
  br label %done

latch:
  br label %header

done:
  ret void
}
