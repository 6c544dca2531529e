define internal i8 @last_of(i8 %n) alwaysinline {
  %wide = zext i8 %n to i64
  %count = add i64 %wide, 1
  %array = alloca i8, i64 %count, align 1
  %last = getelementptr i8, ptr %array, i64 %wide
  store i8 %n, ptr %last, align 1
  %value = load i8, ptr %last, align 1
  ret i8 %value
}

; This `alloca` cannot move, since its size is computed. So its room must be given back.
; HAZARD: late-alloca
; CHECK-LABEL: @search(
; CHECK: llvm.stackrestore
define i8 @search(i8 %from) {
entry:
  br label %loop

loop:
  %i = phi i8 [ %from, %entry ], [ %next, %loop ]
  %value = call i8 @last_of(i8 %i)
  %next = lshr i8 %value, 1
  %more = icmp ugt i8 %next, 3
  br i1 %more, label %loop, label %done

done:
  ret i8 %next
}

define internal i8 @previous(i8 %x) alwaysinline {
entry:
  br label %loop

loop:
  %before = phi ptr [ null, %entry ], [ %node, %loop ]
  %value = phi i8 [ %x, %entry ], [ 0, %loop ]
  %first = phi i1 [ true, %entry ], [ false, %loop ]
  %node = alloca i8, align 1
  store i8 %value, ptr %node, align 1
  br i1 %first, label %loop, label %done

done:
  %kept = load i8, ptr %before, align 1
  %odd = trunc i8 %kept to i1
  br i1 %odd, label %one_way, label %other_way

one_way:
  ret i8 %kept

other_way:
  %again = load i8, ptr %before, align 1
  ret i8 %again
}

; The callee's `alloca` has a constant count, but is in a loop, and each trip needs a slot of its
; own. So it cannot move either, and both ways out must give the room back.
; HAZARD: late-alloca
; CHECK-LABEL: define {{.*}}@slot_for_each_trip(
define i8 @slot_for_each_trip(i8 %from) {
entry:
  br label %loop

loop:
  %i = phi i8 [ %from, %entry ], [ %next, %loop ]
  %value = call i8 @previous(i8 %i)
  %next = lshr i8 %value, 1
  %more = icmp ugt i8 %next, 3
  br i1 %more, label %loop, label %done

done:
  ret i8 %next
}
