; Only the false edge has an arm, and there are two phis.
; CHECK-LABEL: @order(
; CHECK-NOT: br
define i8 @order(i1 %keep, i8 %a, i8 %b) {
entry:
  br i1 %keep, label %join, label %swap

swap:
  br label %join

join:
  %first = phi i8 [ %a, %entry ], [ %b, %swap ]
  %second = phi i8 [ %b, %entry ], [ %a, %swap ]
  %difference = sub i8 %first, %second
  ret i8 %difference
}

; If %a is false, %b may be poison. A `select` ignores that, and an `and` would not.
; HAZARD: poison
; CHECK-LABEL: @both(
define i1 @both(i1 %a, i1 %b) {
entry:
  br i1 %a, label %arm, label %join

arm:
  br label %join

join:
  %result = phi i1 [ false, %entry ], [ %b, %arm ]
  ret i1 %result
}

; `undef` may be any number, but not poison, which %x may be. So %x cannot stand for both.
; HAZARD: undef
; CHECK-LABEL: @unset(
define i8 @unset(i1 %wanted, i8 %x) {
entry:
  br i1 %wanted, label %arm, label %join

arm:
  br label %join

join:
  %result = phi i8 [ undef, %entry ], [ %x, %arm ]
  ret i8 %result
}

; One condition chooses between two whole vectors.
; HAZARD: vector
; CHECK-LABEL: @lanes(
define <2 x i8> @lanes(i1 %wanted, <2 x i8> %a, <2 x i8> %b) {
entry:
  br i1 %wanted, label %arm, label %join

arm:
  br label %join

join:
  %result = phi <2 x i8> [ %a, %entry ], [ %b, %arm ]
  ret <2 x i8> %result
}

; Four selects may be too many. A rule that gives up must say that it changed nothing.
; CHECK-LABEL: @many_phis(
define i8 @many_phis(i1 %wanted) {
entry:
  br i1 %wanted, label %arm, label %join

arm:
  br label %join

join:
  %a = phi i8 [ 0, %entry ], [ 1, %arm ]
  %b = phi i8 [ 0, %entry ], [ 2, %arm ]
  %c = phi i8 [ 0, %entry ], [ 4, %arm ]
  %d = phi i8 [ 0, %entry ], [ 8, %arm ]
  %ab = or i8 %a, %b
  %cd = or i8 %c, %d
  %all = or i8 %ab, %cd
  ret i8 %all
}
