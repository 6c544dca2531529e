declare void @alarm()
declare i1 @again()

; The branch becomes a jump, and the loop that it guarded goes.
; CHECK-LABEL: @quiet(
; CHECK-NOT: {{br i1|@alarm}}
; CHECK: ret void
define void @quiet() {
entry:
  %loud = icmp sgt i8 0, 1
  br i1 %loud, label %ring, label %done

ring:
  call void @alarm()
  %more = call i1 @again()
  br i1 %more, label %ring, label %done

done:
  ret void
}

; Poison is a constant, but picks no edge. Whatever the branch becomes, its targets must exist.
; HAZARD: poison
; CHECK-LABEL: @no_integer(
define i8 @no_integer(i1 %odd) {
entry:
  br i1 %odd, label %test, label %done

test:
  br i1 poison, label %left, label %right

left:
  ret i8 1

right:
  ret i8 2

done:
  ret i8 0
}

; Two edges lead to %join. One of them is taken, so the phi keeps its entry.
; HAZARD: double-edge
; CHECK-LABEL: @two_edges(
; CHECK-NOT: switch
define i8 @two_edges(i8 %x) {
entry:
  switch i8 2, label %other [
    i8 1, label %join
    i8 2, label %join
  ]
other:
  br label %join
join:
  %n = phi i8 [ %x, %entry ], [ %x, %entry ], [ 5, %other ]
  ret i8 %n
}

; Both of its targets run, but this branch takes only one of its edges.
; CHECK-LABEL: @both_targets_live(
; CHECK: br i1 %which
; CHECK-NOT: br i1
define void @both_targets_live(i1 %which) {
entry:
  br i1 %which, label %test, label %ring
test:
  br i1 false, label %ring, label %done
ring:
  call void @alarm()
  br label %done
done:
  ret void
}

@even = global i16 0, align 2

; This condition is a constant that only the linker knows, so both edges stay.
; CHECK-LABEL: @linked(
define i8 @linked() {
entry:
  br i1 ptrtoint (ptr getelementptr (i8, ptr @even, i64 1) to i1), label %yes, label %no
yes:
  ret i8 1
no:
  ret i8 2
}
