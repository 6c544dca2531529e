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
; HAZARD: flags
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

; A factor may need all of 128 bits. A shift by the width or more gives poison, and has no factor.
; HAZARD: width, poison
; CHECK-LABEL: @far_shifts:
; CHECK-NOT: %far = unknown
; CHECK-NOT: %top = unknown
define void @far_shifts(i8 %a, i128 %w) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %far = shl i128 %w, 100
  %top = shl i128 %w, 127
  %gone = shl i128 %w, 128
  %lost = shl i8 %a, 200
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; None of these is a sum or a product, and `udiv` of a formula is unsigned.
; HAZARD: signedness
; CHECK-LABEL: @others:
define void @others(i8 %a, i8 %b) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %power = shl i8 2, %a
  %flipped = xor i8 %a, 1
  %masked = and i8 %a, %b
  %half = lshr i8 %a, 1
  %floor = ashr i8 %a, 1
  %third = sdiv i8 %a, 3
  %rest = urem i8 %a, 3
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}

; A `trunc` keeps the low bits, and an address is extended with zeros.
; CHECK-LABEL: @casts:
; CHECK-NOT: %low = unknown
; CHECK-NOT: %address = unknown
define void @casts(i64 %a) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %low = trunc i64 %a to i8
  %pointer = getelementptr i8, ptr null, i64 %a
  %address = ptrtoint ptr %pointer to i128
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 4
  br i1 %more, label %loop, label %done

done:
  ret void
}
