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
