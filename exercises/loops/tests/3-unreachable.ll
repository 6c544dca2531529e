; %island leads into the body, but can never run.
; HAZARD: unreachable
; CHECK-LABEL: @stranded:
; CHECK: loop(%header) = %body %header{{$}}
define void @stranded(i1 %a) {
entry:
  br label %header

header:
  br i1 %a, label %body, label %done

island:
  br label %body

body:
  br label %header

done:
  ret void
}
