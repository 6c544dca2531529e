; Each copy takes its `%a` from the `%b` of the one before, and the result comes from the last.
; CHECK-LABEL: @fibonacci(
; CHECK-NOT: br i1
define i8 @fibonacci(i8 %first, i8 %second) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %b = phi i8 [ %second, %entry ], [ %sum, %loop ]
  %a = phi i8 [ %first, %entry ], [ %b, %loop ]
  %sum = add i8 %a, %b
  %next = add i8 %i, 1
  %go = icmp ult i8 %next, 5
  br i1 %go, label %loop, label %done

done:
  ret i8 %a
}

; The phis read each other, upward and downward, and all at the same moment.
; CHECK-LABEL: @rotate(
; CHECK-NOT: br i1
define i8 @rotate(i8 %x) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %a = phi i8 [ %x, %entry ], [ %b, %loop ]
  %b = phi i8 [ 2, %entry ], [ %c, %loop ]
  %c = phi i8 [ 3, %entry ], [ %a, %loop ]
  %next = add i8 %i, 1
  %go = icmp ult i8 %next, 5
  br i1 %go, label %loop, label %done

done:
  %high = shl i8 %a, 4
  %middle = shl i8 %b, 2
  %both = add i8 %high, %middle
  %all = add i8 %both, %c
  ret i8 %all
}

; One phi takes itself, and one takes a value from outside the loop. Neither of those has a copy.
; CHECK-LABEL: @from_outside(
; CHECK-NOT: br i1
define i8 @from_outside(i8 %x, i8 %y) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %same = phi i8 [ %x, %entry ], [ %same, %loop ]
  %later = phi i8 [ 1, %entry ], [ %y, %loop ]
  %sum = phi i8 [ 0, %entry ], [ %more, %loop ]
  %both = sub i8 %same, %later
  %more = add i8 %sum, %both
  %next = add i8 %i, 1
  %go = icmp ult i8 %next, 3
  br i1 %go, label %loop, label %done

done:
  ret i8 %more
}

; A phi may hold a vector or a struct.
; HAZARD: vector, aggregate
; CHECK-LABEL: @any_type(
; CHECK-NOT: br i1
define i8 @any_type(i8 %x) {
entry:
  %first = insertelement <2 x i8> zeroinitializer, i8 %x, i32 1
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %v = phi <2 x i8> [ %first, %entry ], [ %doubled, %loop ]
  %s = phi { i8, i32 } [ zeroinitializer, %entry ], [ %new, %loop ]
  %doubled = add <2 x i8> %v, %v
  %lane = extractelement <2 x i8> %v, i32 1
  %old = extractvalue { i8, i32 } %s, 0
  %sum = add i8 %old, %lane
  %new = insertvalue { i8, i32 } %s, i8 %sum, 0
  %next = add i8 %i, 1
  %go = icmp ult i8 %next, 3
  br i1 %go, label %loop, label %done

done:
  ret i8 %sum
}
