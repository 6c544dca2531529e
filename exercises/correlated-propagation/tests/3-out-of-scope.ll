declare void @note()

; After the join, %x may be anything again.
define i1 @after_the_join(i8 %x) {
entry:
  %small = icmp ult i8 %x, 10
  br i1 %small, label %then, label %join

then:
  call void @note()
  br label %join

join:
  %medium = icmp ult i8 %x, 20
  ret i1 %medium
}

; Both edges lead to %next, so getting there says nothing.
; HAZARD: double-edge
define i1 @either_edge(i8 %x) {
entry:
  %small = icmp ult i8 %x, 10
  br i1 %small, label %next, label %next

next:
  %medium = icmp ult i8 %x, 20
  ret i1 %medium
}

; %x is narrowed twice on the way down. Both are undone for the other arm, whichever is first.
; CHECK-LABEL: @twice_narrowed(
define i8 @twice_narrowed(i8 %x) {
entry:
  %small = icmp ult i8 %x, 100
  br i1 %small, label %low, label %high
low:
  %tiny = icmp ult i8 %x, 10
  br i1 %tiny, label %lowest, label %join
lowest:
  call void @note()
  br label %join
high:
  %huge = icmp ugt i8 %x, 200
  br i1 %huge, label %highest, label %join
highest:
  call void @note()
  br label %join
join:
  %top = lshr i8 %x, 7
  ret i8 %top
}

; What one edge says as it hands %x to a phi is not true on the other edge.
; CHECK-LABEL: @two_phis(
define i8 @two_phis(i8 %x, i1 %which) {
entry:
  br i1 %which, label %test, label %fork
fork:
  %odd = trunc i8 %x to i1
  br i1 %odd, label %yes, label %no
test:
  %zero = icmp eq i8 %x, 0
  br i1 %zero, label %yes, label %no
yes:
  %a = phi i8 [ %x, %test ], [ 0, %fork ]
  ret i8 %a
no:
  %b = phi i8 [ %x, %test ], [ 0, %fork ]
  ret i8 %b
}

; `undef` may be any number, but where the phi is %x instead, it must be compared as %x.
; HAZARD: undef
; CHECK-LABEL: @unset(
define i1 @unset(i1 %which, i8 %x) {
entry:
  br i1 %which, label %set, label %join
set:
  br label %join
join:
  %n = phi i8 [ undef, %entry ], [ %x, %set ]
  %small = icmp ult i8 %n, 10
  ret i1 %small
}

; Pointers have no range, and two that are equal cannot stand for each other.
; HAZARD: provenance
; CHECK-LABEL: @equal_pointers(
define i8 @equal_pointers(ptr %p, ptr %q) {
entry:
  %same = icmp eq ptr %p, %q
  br i1 %same, label %yes, label %no
yes:
  %a = load i8, ptr %p
  ret i8 %a
no:
  ret i8 0
}
