; An odd step gets to every number in the end, though it may have to wrap first.
; CHECK-LABEL: @threes:
; CHECK-NOT: count(%loop) = unknown
define void @threes(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ne i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 3
  br label %loop

done:
  ret void
}

; This bound is a multiple of 4, and so of the even part of the step.
; CHECK-LABEL: @twelves:
; CHECK-NOT: count(%loop) = unknown
define void @twelves(i8 %n) {
entry:
  %end = shl i8 %n, 2
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ne i8 %i, %end
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, -12
  br label %loop

done:
  ret void
}

; An even step never gets to an odd bound, so there is no count.
; HAZARD: wrapping-counter
; CHECK-LABEL: @misses:
define void @misses(i8 %n) {
entry:
  %end = or i8 %n, 1
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ne i8 %i, %end
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 2
  br label %loop

done:
  ret void
}

; This loop has promised to end, so the bound must be even.
; CHECK-LABEL: @promises:
; CHECK-NOT: count(%loop) = unknown
define void @promises(i8 %n) mustprogress {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ne i8 %i, %n
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 2
  br label %loop

done:
  ret void
}

; The bound is even, but a step of 4 needs two zeros at the low end.
; CHECK-LABEL: @one_zero_short:
define void @one_zero_short(i8 %n) {
entry:
  %end = shl i8 %n, 1
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ne i8 %i, %end
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, 4
  br label %loop

done:
  ret void
}

; The step is 3 times 2^100, and the bound 4 times as much.
; HAZARD: width
; CHECK-LABEL: @huge_step:
; CHECK-NOT: count(%loop) = unknown
; CHECK: max(%loop) = 4
define void @huge_step() {
entry:
  br label %loop

loop:
  %i = phi i128 [ 0, %entry ], [ %next, %body ]
  %more = icmp ne i128 %i, 15211807202738752817960438464512
  br i1 %more, label %body, label %done

body:
  %next = add i128 %i, 3802951800684688204490109616128
  br label %loop

done:
  ret void
}

; The most negative step is its own negation.
; HAZARD: signedness
; CHECK-LABEL: @half_way:
; CHECK-NOT: count(%loop) = unknown
define void @half_way(i8 %n) {
entry:
  %end = shl i8 %n, 7
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ne i8 %i, %end
  br i1 %more, label %body, label %done

body:
  %next = add i8 %i, -128
  br label %loop

done:
  ret void
}

; The promise lets a loop run for ever if it makes a volatile access.
; HAZARD: volatile
; CHECK-LABEL: @polls:
; CHECK: count(%loop) = unknown
define void @polls(ptr %p) mustprogress {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ne i8 %i, 7
  br i1 %more, label %body, label %done

body:
  %x = load volatile i8, ptr %p
  %next = add i8 %i, 2
  br label %loop

done:
  ret void
}

; Or an atomic one.
; HAZARD: atomic
; CHECK-LABEL: @waits:
; CHECK: count(%loop) = unknown
define void @waits(ptr %p) mustprogress {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ne i8 %i, 7
  br i1 %more, label %body, label %done

body:
  %x = load atomic i8, ptr %p acquire, align 1
  %next = add i8 %i, 2
  br label %loop

done:
  ret void
}
