; What one arm computes, the other has not. Nor can the join count on it.
define i32 @siblings(i1 %which, i32 %x, ptr %out) {
entry:
  %base = add i32 %x, 1
  br i1 %which, label %left, label %right

left:
  %a = mul i32 %base, 3
  store i32 %a, ptr %out
  br label %join

right:
  %b = mul i32 %base, 3
  %c = xor i32 %b, 1
  store i32 %c, ptr %out
  br label %join

join:
  %d = mul i32 %base, 3
  ret i32 %d
}

; Two edges lead to %same. It must not be gone through twice with what it added the first time.
; HAZARD: double-edge
; CHECK-LABEL: @two_edges(
define i32 @two_edges(i8 %key, i32 %x) {
entry:
  switch i8 %key, label %other [
    i8 1, label %same
    i8 2, label %same
  ]
same:
  %a = mul i32 %x, 3
  ret i32 %a
other:
  %b = mul i32 %x, 3
  ret i32 %b
}

; Each block of this cycle can be the first to run, so neither can count on the other.
; HAZARD: irreducible
; CHECK-LABEL: @two_ways_in(
define i32 @two_ways_in(i1 %which, i32 %x) {
entry:
  br i1 %which, label %ping, label %pong
ping:
  %a = mul i32 %x, 3
  br i1 %which, label %done, label %pong
pong:
  %b = mul i32 %x, 3
  br i1 %which, label %ping, label %done
done:
  %result = phi i32 [ %a, %ping ], [ %b, %pong ]
  ret i32 %result
}

; This block's one predecessor is itself, so it belongs to no tree.
; HAZARD: unreachable
; CHECK-LABEL: @own_parent(
define i32 @own_parent(i32 %x) {
entry:
  ret i32 %x
island:
  %self = add i32 %self, 1
  br label %island
}
