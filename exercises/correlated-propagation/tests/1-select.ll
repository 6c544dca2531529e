; Both 3 and 7 are below 10.
; CHECK-LABEL: @always(
; CHECK: ret i1 true
define i1 @always(i1 %which) {
  %n = select i1 %which, i8 3, i8 7
  %small = icmp ult i8 %n, 10
  ret i1 %small
}

; Only one of them is below 5.
; CHECK-LABEL: @sometimes(
define i1 @sometimes(i1 %which) {
  %n = select i1 %which, i8 3, i8 7
  %small = icmp ult i8 %n, 5
  ret i1 %small
}

declare void @show(...)

; The ranges touch at 7, so none of these is decided.
; CHECK-LABEL: @touching(
define void @touching(i1 %which, i1 %other) {
  %a = select i1 %which, i8 3, i8 7
  %b = select i1 %other, i8 7, i8 9
  %less = icmp ult i8 %a, %b
  %at.least = icmp sge i8 %a, %b
  %equal = icmp eq i8 %a, %b
  %differs = icmp ne i8 %a, %b
  call void (...) @show(i1 %less, i1 %at.least, i1 %equal, i1 %differs)
  ret void
}

; -1 is below 10 only when it is read as signed. An unknown value may be anything.
; HAZARD: signedness
; CHECK-LABEL: @either_sign(
define void @either_sign(i1 %which, i8 %x) {
  %n = select i1 %which, i8 -1, i8 1
  %unsigned = icmp ult i8 %n, 10
  %signed = icmp sgt i8 %n, 0
  %m = select i1 %which, i8 1, i8 %x
  %unknown = icmp ult i8 %m, 10
  call void (...) @show(i1 %unsigned, i1 %signed, i1 %unknown)
  ret void
}

; Pointers and vectors have no range.
; HAZARD: vector
; CHECK-LABEL: @no_range(
define void @no_range(ptr %p, ptr %q, <2 x i8> %v) {
  %same = icmp eq ptr %p, %q
  %low = and <2 x i8> %v, <i8 1, i8 15>
  %small = icmp ult <2 x i8> %low, <i8 2, i8 2>
  call void (...) @show(i1 %same, <2 x i1> %small)
  ret void
}

; A `switch` says which cases lead to a block. %some has two, and %other is the default too.
; HAZARD: double-edge
; CHECK-LABEL: @cases(
define i1 @cases(i8 %key) {
entry:
  switch i8 %key, label %other [
    i8 1, label %some
    i8 3, label %some
    i8 5, label %other
  ]
some:
  %one = icmp eq i8 %key, 1
  ret i1 %one
other:
  %five = icmp eq i8 %key, 5
  ret i1 %five
}

; Only the cases 1 and 3 lead to %some, so the key is below 4 there.
; CHECK-LABEL: @in_a_case(
; CHECK-NOT: icmp ult
define void @in_a_case(i8 %key) {
entry:
  switch i8 %key, label %other [
    i8 1, label %some
    i8 3, label %some
  ]
some:
  %small = icmp ult i8 %key, 4
  call void (...) @show(i1 %small)
  ret void
other:
  ret void
}
