declare void @alarm()

; Each of these blocks has a predecessor, but no path leads to any of them from the entry.
; CHECK-LABEL: @ring(
; CHECK-NEXT: ret void
; CHECK-NEXT: }
define void @ring(i1 %again) {
entry:
  ret void

ping:
  call void @alarm()
  br label %pong

pong:
  br i1 %again, label %ping, label %after

after:
  ret void
}

; This loop can be reached, though its blocks stand in an odd order. It stays.
; CHECK-LABEL: @reached(
define i8 @reached(i8 %n) {
entry:
  br label %test

done:
  ret i8 %i

body:
  %next = add i8 %i, 1
  br label %test

test:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ult i8 %i, %n
  br i1 %more, label %body, label %done
}

; This cycle has two ways in, and all of it can be reached.
; HAZARD: irreducible
; CHECK-LABEL: @two_ways_in(
define void @two_ways_in(i1 %which) {
entry:
  br i1 %which, label %ping, label %pong
ping:
  call void @alarm()
  br i1 %which, label %pong, label %done
pong:
  br i1 %which, label %done, label %ping
done:
  ret void
}
