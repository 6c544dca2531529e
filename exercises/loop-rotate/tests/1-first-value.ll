declare i8 @next()

; In the guard, a phi is the value that it starts with.
; CHECK-LABEL: @until_zero(
; CHECK: icmp {{.*}}%first
; CHECK: call i8 @next
; CHECK: icmp
define void @until_zero(i8 %first) {
entry:
  br label %header

header:
  %item = phi i8 [ %first, %entry ], [ %later, %body ]
  %go = icmp sgt i8 %item, 0
  br i1 %go, label %body, label %done

body:
  %later = call i8 @next()
  br label %header

done:
  ret void
}

; The first value is the preheader's, wherever that entry stands. Here the phi is the condition
; itself.
; CHECK-LABEL: @flag(
define void @flag(i1 %first) {
entry:
  br label %header

header:
  %go = phi i1 [ %later, %body ], [ %first, %entry ]
  br i1 %go, label %body, label %done

body:
  %item = call i8 @next()
  %later = icmp sgt i8 %item, 0
  br label %header

done:
  ret void
}

; The loop is entered by two edges of one `switch`, from another block, and from one that never
; runs.
; HAZARD: double-edge, unreachable
; CHECK-LABEL: @entries(
define void @entries(i8 %first) {
entry:
  switch i8 %first, label %other [ i8 0, label %header  i8 1, label %header ]

other:
  br label %header

dead:
  %y = add i8 %y, 1
  br label %header

header:
  %x = phi i8 [ %first, %entry ], [ %first, %entry ], [ 5, %other ], [ %y, %dead ], [ %z, %body ]
  %go = icmp sgt i8 %x, 0
  br i1 %go, label %body, label %done

body:
  %z = call i8 @next()
  br label %header

done:
  ret void
}
