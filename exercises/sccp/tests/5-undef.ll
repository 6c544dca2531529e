; `int n; if (set) n = 9; return n;` Where `n` was never set, it may as well be 9.
; CHECK-LABEL: @set_late(
; CHECK: ret i8 9
define i8 @set_late(i1 %set) {
entry:
  br i1 %set, label %then, label %join

then:
  br label %join

join:
  %n = phi i8 [ undef, %entry ], [ 9, %then ]
  ret i8 %n
}

; The same, with the vague value arriving last, and with poison.
; CHECK-LABEL: @set_early(
; CHECK: ret i8 9
define i8 @set_early(i1 %forget) {
entry:
  br i1 %forget, label %then, label %join

then:
  br label %join

join:
  %n = phi i8 [ 9, %entry ], [ poison, %then ]
  ret i8 %n
}

; Poison may become `undef`, but `undef` must not become poison.
; HAZARD: poison, undef
; CHECK-LABEL: @both_vague(
define i8 @both_vague(i1 %which) {
entry:
  br i1 %which, label %then, label %join

then:
  br label %join

join:
  %n = phi i8 [ poison, %entry ], [ undef, %then ]
  %zero = and i8 %n, 0
  ret i8 %zero
}

; The same as @both_vague, with `undef` arriving first.
; HAZARD: poison, undef
; CHECK-LABEL: @undef_first(
define i8 @undef_first(i1 %which) {
entry:
  br i1 %which, label %then, label %join
then:
  br label %join
join:
  %n = phi i8 [ undef, %entry ], [ poison, %then ]
  ret i8 %n
}

; `undef` agrees with 8 and with 9, but those do not agree with each other.
; HAZARD: undef
; CHECK-LABEL: @two_picks(
define i8 @two_picks(i8 %key) {
entry:
  switch i8 %key, label %join [
    i8 1, label %one
    i8 2, label %two
  ]
one:
  br label %join
two:
  br label %join
join:
  %n = phi i8 [ 8, %one ], [ undef, %entry ], [ 9, %two ]
  ret i8 %n
}

; Arithmetic on `undef` need not be `undef`. This is 0 or 1, and cannot be taken for 9.
; HAZARD: undef
; CHECK-LABEL: @masked(
define i1 @masked(i1 %which) {
entry:
  %bit = and i8 undef, 1
  br i1 %which, label %then, label %join
then:
  br label %join
join:
  %n = phi i8 [ %bit, %entry ], [ 9, %then ]
  %high = and i8 %n, 8
  %large = icmp ne i8 %high, 0
  ret i1 %large
}

@anchor = global i8 0
declare void @show(double, ptr, ptr)

; A floating-point number or a pointer can stand for `undef` as well.
; CHECK-LABEL: @other_types(
; CHECK: @show(double 2.5{{.*}}, ptr null, ptr @anchor)
define void @other_types(i1 %set) {
entry:
  br i1 %set, label %then, label %join
then:
  br label %join
join:
  %real = phi double [ undef, %entry ], [ 2.5, %then ]
  %none = phi ptr [ undef, %entry ], [ null, %then ]
  %some = phi ptr [ undef, %entry ], [ @anchor, %then ]
  call void @show(double %real, ptr %none, ptr %some)
  ret void
}

; Nor may `undef` become a constant that has poison in one part.
; HAZARD: undef, poison, aggregate
; CHECK-LABEL: @poison_inside(
define { i8, i8 } @poison_inside(i1 %which) {
entry:
  br i1 %which, label %then, label %join
then:
  br label %join
join:
  %pair = phi { i8, i8 } [ undef, %entry ], [ { i8 1, i8 poison }, %then ]
  ret { i8, i8 } %pair
}
