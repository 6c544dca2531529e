; What is computed from invariants is invariant.
; CHECK-LABEL: @school:
; CHECK-NOT: %sum = unknown
; CHECK-NOT: %gap = unknown
; CHECK-NOT: %product = unknown
define void @school(i8 %a, i8 %b) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %sum = add i8 %a, %b
  %gap = sub i8 %a, %b
  %product = mul i8 %sum, %gap
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; A shift by a constant is a product. A shift by a variable is not.
; CHECK-LABEL: @shifts:
; CHECK-NOT: %eight = unknown
define void @shifts(i8 %a, i8 %b) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %eight = shl i8 %a, 3
  %any = shl i8 %a, %b
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; An `or` is a sum only if no bit is set on both sides.
; CHECK-LABEL: @ors:
; CHECK-NOT: %odd = unknown
define void @ors(i8 %a) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %even = shl i8 %a, 1
  %odd = or disjoint i8 %even, 1
  %bits = or i8 %a, 1
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}
