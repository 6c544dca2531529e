; BEYOND-LLVM: its `adce` keeps every loop, and leaves this one to `loop-deletion`.

; Only the first loop promises to end, as a C loop does. It goes, and the second stays.
; CHECK-LABEL: @one_of_two(
; CHECK-NOT: add
; CHECK: shl
; CHECK-NOT: add
define void @one_of_two(i8 %step) {
entry:
  br label %first

first:
  %i = phi i8 [ 1, %entry ], [ %i.next, %first ]
  %i.next = add i8 %i, %step
  %more = icmp ne i8 %i.next, 0
  br i1 %more, label %first, label %between, !llvm.loop !0

between:
  br label %second

second:
  %j = phi i8 [ 1, %between ], [ %j.next, %second ]
  %j.next = shl i8 %j, 1
  %again = icmp ne i8 %j.next, 0
  br i1 %again, label %second, label %done

done:
  ret void
}

; The inner loop promises to end, but the outer one may still go round for ever.
; CHECK-LABEL: @only_the_inner(
; CHECK: br i1 %b
define void @only_the_inner(i1 %a, i1 %b) {
entry:
  br label %outer

outer:
  br label %inner

inner:
  br i1 %a, label %inner, label %latch, !llvm.loop !2

latch:
  br i1 %b, label %outer, label %done

done:
  ret void
}

; This loop has a hint, but not the one that promises to end.
; CHECK-LABEL: @other_hint(
; CHECK: br i1 %again
define void @other_hint(i1 %again) {
entry:
  br label %loop

loop:
  br i1 %again, label %loop, label %done, !llvm.loop !3

done:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}
!2 = distinct !{!2, !1}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.unroll.disable"}
