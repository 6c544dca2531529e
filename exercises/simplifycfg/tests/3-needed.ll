; The empty blocks are all that tells the phi which case it was. At most one of them can go.
define i8 @table(i8 %key) {
entry:
  switch i8 %key, label %other [
    i8 1, label %one
    i8 5, label %five
  ]

one:
  br label %join

five:
  br label %join

other:
  br label %join

join:
  %n = phi i8 [ 10, %one ], [ 50, %five ], [ 0, %other ]
  ret i8 %n
}

; These empty blocks lead only to each other. The pass must not follow them for ever.
define i8 @ring(i1 %stuck) {
entry:
  br i1 %stuck, label %choose, label %done

choose:
  br i1 %stuck, label %ping, label %pong

ping:
  br label %pong

pong:
  br label %ping

done:
  ret i8 0
}

declare void @work(i8)

; The first and last phi agree on the two edges from %entry. The one between them does not.
; HAZARD: double-edge
; CHECK-LABEL: @one_phi_differs(
define i8 @one_phi_differs(i2 %key, i8 %x) {
entry:
  switch i2 %key, label %busy [
    i2 0, label %join
    i2 1, label %empty
  ]

busy:
  call void @work(i8 0)
  br label %join

empty:
  br label %join

join:
  %a = phi i8 [ %x, %entry ], [ %x, %empty ], [ 0, %busy ]
  %b = phi i8 [ 1, %entry ], [ 2, %empty ], [ 0, %busy ]
  %c = phi i8 [ 8, %entry ], [ 8, %empty ], [ 0, %busy ]
  %ab = add i8 %a, %b
  %sum = add i8 %ab, %c
  ret i8 %sum
}

; %inner holds only a phi, but code further on uses that.
; CHECK-LABEL: @used_later(
define i8 @used_later(i1 %which) {
entry:
  br i1 %which, label %then, label %inner

then:
  call void @work(i8 0)
  br label %inner

inner:
  %m = phi i8 [ 1, %entry ], [ 2, %then ]
  br label %loop

loop:
  %i = phi i8 [ %m, %inner ], [ %next, %loop ]
  %next = add i8 %i, %m
  %more = icmp ult i8 %next, 5
  br i1 %more, label %loop, label %done

done:
  ret i8 %next
}

; Only a phi of the target uses %m, but on another edge than that from %inner.
; CHECK-LABEL: @on_the_back_edge(
define i8 @on_the_back_edge(i1 %which) {
entry:
  br i1 %which, label %then, label %inner

then:
  call void @work(i8 0)
  br label %inner

inner:
  %first = phi i8 [ 0, %entry ], [ -1, %then ]
  %m = phi i8 [ 1, %entry ], [ 2, %then ]
  br label %loop

loop:
  %i = phi i8 [ %first, %inner ], [ %m, %loop ]
  call void @work(i8 %i)
  %more = icmp slt i8 %i, 1
  br i1 %more, label %loop, label %done

done:
  ret i8 %i
}

; The two zeros compare equal, but the phi must still tell them apart.
; HAZARD: float
; CHECK-LABEL: @two_zeros(
define float @two_zeros(i2 %key) {
entry:
  switch i2 %key, label %join [
    i2 0, label %minus
    i2 1, label %busy
  ]

minus:
  br label %join

busy:
  call void @work(i8 0)
  br label %join

join:
  %zero = phi float [ 0.0, %entry ], [ -0.0, %minus ], [ 1.0, %busy ]
  ret float %zero
}

; The cycle has two ways in, and one of its blocks holds only a phi.
; HAZARD: irreducible
; CHECK-LABEL: @two_ways_in(
define i8 @two_ways_in(i1 %which) {
entry:
  br i1 %which, label %ping, label %pong

ping:
  %m = phi i8 [ 1, %entry ], [ %next, %pong ]
  br label %pong

pong:
  %n = phi i8 [ 0, %entry ], [ %m, %ping ]
  %next = add i8 %n, 2
  %more = icmp ult i8 %next, 6
  br i1 %more, label %ping, label %done

done:
  ret i8 %next
}
