; BEYOND-LLVM: it works out what would fold only for loops of up to ten trips.

; The body looks too large for thirty copies, but all of it except the last `xor` will fold.
; CHECK-LABEL: @constants(
; CHECK-NOT: br i1
define i32 @constants(i32 %seed) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %mix = phi i32 [ %seed, %entry ], [ %mixed, %loop ]
  %square = mul i32 %i, %i
  %cube = mul i32 %square, %i
  %high = shl i32 %cube, 7
  %low = lshr i32 %square, 3
  %both = or i32 %high, %low
  %key = add i32 %both, 12345
  %mixed = xor i32 %mix, %key
  %next = add i32 %i, 1
  %go = icmp ult i32 %next, 30
  br i1 %go, label %loop, label %done

done:
  ret i32 %mixed
}

; A cast, a comparison and a `select` fold too, and so does all that is computed from them.
; CHECK-LABEL: @all_kinds(
; CHECK-NOT: br i1
define i32 @all_kinds(i32 %seed) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %mix = phi i32 [ %seed, %entry ], [ %mixed, %loop ]
  %wide = zext i8 %i to i32
  %small = icmp ult i32 %wide, 9
  %picked = select i1 %small, i32 %wide, i32 5
  %t1 = mul i32 %picked, 5
  %t2 = sub i32 77, %t1
  %t3 = mul i32 %t2, 5
  %t4 = sub i32 77, %t3
  %t5 = mul i32 %t4, 5
  %t6 = sub i32 77, %t5
  %t7 = mul i32 %t6, 5
  %t8 = sub i32 77, %t7
  %t9 = mul i32 %t8, 5
  %t10 = sub i32 77, %t9
  %t11 = mul i32 %t10, 5
  %t12 = sub i32 77, %t11
  %t13 = mul i32 %t12, 5
  %key = sub i32 77, %t13
  %mixed = xor i32 %mix, %key
  %next = add i8 %i, 1
  %go = icmp ult i8 %next, 30
  br i1 %go, label %loop, label %done

done:
  ret i32 %mixed
}
